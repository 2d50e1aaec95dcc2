"""Shows many screens in one open page, and measures what is in sight on each."""

import json

# A second panel takes the place of the page's own, beside the same board.
_SHOW_AND_MEASURE = """async (screens) => {
  if (!window.panel) {
    const { Panel } = await import("/web/panel/panel.js");
    const real = document.querySelector(".lc");
    window.panel = new Panel(() => {});
    const root = document.createElement("div");
    root.append(panel.top, real.querySelector(".lc-stage"), panel.root);
    real.replaceWith(root);
    document.createElement("div").append(real); // or its next screen would put it back
    await document.fonts.ready;
  }
  const root = panel.root.parentNode;
  // The part's top and bottom must each be what a finger would touch there.
  const isInSight = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const hits = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    const spills = part.scrollWidth > part.clientWidth + 1 && !part.matches(".lc-board");
    return left >= 0 && right <= innerWidth && hits(top + 2) && hits(bottom - 2) && !spills;
  };
  const hidden = (selector) =>
    [...root.querySelectorAll(selector)]
      .filter((part) => part.checkVisibility({ visibilityProperty: true }) && !isInSight(part))
      .map((part) => part.textContent || part.className);
  const main = document.querySelector("[data-testid=stMain]");
  let visit;
  return JSON.parse(screens).map((screen) => {
    root.className = `lc lc-beside lc-${screen.kind}`;
    root.dataset.page = screen.page;
    panel.show(screen, screen.visit !== visit);
    panel.fitter.fit();
    panel.root.scrollTo(0, 0);
    visit = screen.visit;
    const { width } = root.querySelector(".lc-board").getBoundingClientRect();
    return {
      prompt: screen.prompt,
      hidden: hidden(
        `.lc-board, .lc-words :is(p, h2), .lc-method .lc-method-lines li, .lc-question,
        .lc-lesson .lc-note, .lc-blocks .lc-primary,
        :is(.lc-top, .lc-tabs, .lc-words, .lc-actions)
          [data-action]:not(.lc-graded [aria-pressed=false])`,
      ),
      listed: hidden(".lc-blocks > *"),
      scrolls: main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth,
      board: Math.round(width),
      has_links: panel.menu.hidden,
      given: panel.fitter.given,
      type: Number(panel.root.style.getPropertyValue("--lc-type")),
    };
  });
}"""


def measure(page, screens):
    light = [shown | {"board": {"mover": shown["board"]["mover"]}} for shown in screens]
    return page.evaluate(_SHOW_AND_MEASURE, json.dumps(light))
