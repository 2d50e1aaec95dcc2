"""What axe-core finds serious on a page."""

from axe_playwright_python.sync_playwright import Axe

# Rules that can find only lesser faults are not run.
_RUN = """async (parts) => {
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run(parts, { rules, resultTypes: ["violations"] });
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
}"""


def serious_faults(page, *parts):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(_RUN, list(parts))
