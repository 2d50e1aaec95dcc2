"""What axe-core finds serious on a page."""

from axe_playwright_python.sync_playwright import Axe

# Rules that can find only lesser faults are not run. The board's ground and pieces are drawn once,
# and their thousand shapes double the cost, so they are left out after a page's first look at them.
_RUN = """async (parts) => {
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const drawn = [...document.querySelectorAll(":is(.lc-ground, .lc-pieces) > *")];
  const known = drawn.filter((one) => one.isJudged).map((one) => [one, one.parentNode]);
  for (const [one] of known) one.remove();
  const { violations } = await axe.run(parts, { rules, resultTypes: ["violations"] });
  for (const [one, layer] of known) layer.append(one);
  for (const one of drawn) one.isJudged = true;
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
}"""


def serious_faults(page, *parts):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(_RUN, list(parts))
