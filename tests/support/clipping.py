"""Reads all the text on a page, and finds any that is cut off or spills out of its box."""

import json

from coach_app.ui import page_words
from coach_app.ui.wire import worded

_READ = """() => {
  const SCROLLS = ["auto", "scroll"];
  const BOXES = "a, button, td, th, label, .lc-place, .lc-chair, .lc-line, .lc-tags span";
  const range = document.createRange();
  const pen = document.createElement("canvas").getContext("2d");
  const DEVANAGARI = /\\p{sc=Devanagari}+/gu;
  // Vowel signs may reach beyond the line that the browser allows for.
  const inkOf = (node, top, bottom) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(node.parentElement);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const ink = pen.measureText(node.data);
    const above = ink.actualBoundingBoxAscent - ink.fontBoundingBoxAscent;
    return [top - above, bottom + ink.actualBoundingBoxDescent - ink.fontBoundingBoxDescent];
  };
  const isBroken = (node) => {
    range.selectNodeContents(node);
    if (range.getClientRects().length < 2) return false;
    return [...node.data.matchAll(DEVANAGARI)].some(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width);
      return new Set(boxes.map(({ top }) => top)).size > 1;
    });
  };
  const measured = new Map();
  const measure = (part) => {
    if (!measured.has(part)) {
      const { overflowX, overflowY, display } = getComputedStyle(part);
      const [box, isBox] = [part.getBoundingClientRect(), part.matches(BOXES)];
      measured.set(part, { overflowX, overflowY, display, box, isBox });
    }
    return measured.get(part);
  };
  const isClipped = (node, isDevanagari) => {
    range.selectNodeContents(node);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    if (!width) return false;
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) / 3; // over the ink
    const [inkTop, inkBottom] = isDevanagari ? inkOf(node, top, bottom) : [];
    let canScroll = false;
    for (let part = node.parentElement; part; part = part.parentElement) {
      const { overflowX, overflowY, display, box, isBox } = measure(part);
      if (display === "contents" || part === document.body) continue;
      canScroll ||= SCROLLS.includes(overflowY);
      const isWider = left < box.left - 1 || right > box.right + 1;
      const isTaller = top < box.top - slack || bottom > box.bottom + slack;
      if (isWider && (isBox || overflowX !== "visible")) return box.height > 0;
      if (isTaller && !canScroll && (isBox || overflowY !== "visible")) return box.height > 0;
      const isInkOut = inkTop < box.top - 1 || inkBottom > box.bottom + 1;
      if (isInkOut && !canScroll && overflowY !== "visible") return box.height > 0;
    }
    return false;
  };
  const overfills = (field, text) => {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return pen.measureText(text).width > room;
  };
  const texts = [document.title];
  const [clipped, broken, spaced] = [[], [], []];
  for (const root of document.querySelectorAll(".lc-frame, .st-key-form, .lc-offline")) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const part = node.parentElement;
      if (part.closest("style, [data-testid=stIconMaterial]")) continue;
      const isUnused = !part.closest(".lc-frame, canvas") && !part.checkVisibility();
      if (isUnused) continue;
      texts.push(node.data);
      // A name or a link may be cut short, and the log and a review's choices run off their ends.
      const MAY_BE_CUT = ".lc-who, .lc-url, .lc-log p + p, .lc-graded [aria-pressed=false]";
      if (part.closest(`${MAY_BE_CUT}, .lc-unseen, .lc-faces span, .lc-piece, canvas`)) continue;
      const isShown = part.checkVisibility({ visibilityProperty: true });
      const isDevanagari = isShown && Boolean(node.data.match(DEVANAGARI));
      if (isShown && isClipped(node, isDevanagari)) clipped.push(node.data);
      if (isDevanagari && isBroken(node)) broken.push(node.data);
      if (isDevanagari && getComputedStyle(part).letterSpacing !== "normal") spaced.push(node.data);
    }
    for (const field of root.querySelectorAll("select, input[placeholder]")) {
      const text = field.selectedOptions?.[0]?.text ?? field.placeholder;
      texts.push(text);
      const isShown = field.checkVisibility() && (field.selectedOptions || !field.value);
      if (isShown && overfills(field, text)) clipped.push(text);
    }
  }
  for (const name of ["aria-label", "title", "alt"]) {
    const parts = [...document.querySelectorAll(`.lc-frame [${name}]`)];
    texts.push(...parts.map((part) => part.getAttribute(name)));
  }
  const where = `${location.pathname} at ${innerWidth}`;
  return { where, texts: [...new Set(texts)], clipped, broken, spaced };
}"""

# A second view, with no connection, takes the place of the page's own.
_SHOW_EACH = """async ([screens, words, read]) => {
  (await import("/web/words.js")).adoptWords(words);
  if (!window.view) {
    const { View } = await import("/web/main.js");
    window.view = new View({ state: "open", send() {} }, () => {});
    view.tab.isAnswerDue = false;
    view.tab.remember = () => {};
    view.updateBanner();
    // These have no words that can be cut, and restyling them is a fifth of the cost.
    for (const name of ["ground", "pieces"]) view.board.layers[name].style.display = "none";
    document.querySelector(".lc-frame").replaceWith(view.frame);
  }
  // The part's top and bottom must each be what a finger would touch there.
  const isInSight = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const hits = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    return hits(top + 2) && hits(bottom - 2);
  };
  const [readings, readPage, bars] = [[], eval(read), new Set()];
  for (const [index, screen] of JSON.parse(screens).entries()) {
    view.yards.bubbles.replaceChildren();
    view.yards.said = {};
    view.panel.spoken.replaceChildren();
    view.receive({ ...screen, visit: `${index} at ${innerWidth}` });
    await view.showing;
    await document.fonts.ready;
    if (screen.graded.length) await new Promise(requestAnimationFrame); // its list scrolls then
    for (const fold of view.root.querySelectorAll("details")) fold.open = true;
    const menu = view.panel.menu;
    view.panel.fitter.fit();
    view.panel.root.scrollTo(0, 0);
    const needed = view.frame.querySelectorAll(`.lc-beside :is(.lc-words p, .lc-question,
      :is(.lc-top, .lc-tabs, .lc-words, .lc-actions) [data-action]
      ):not(.lc-graded [aria-pressed=false])`);
    view.panel.notify("");
    const hidden = [...needed].filter((part) => part.checkVisibility() && !isInSight(part));
    view.panel.notify(screen.notice);
    // Unfolding the bar restyles the whole page, so each different one is read once.
    const bar = [screen.page, screen.tab.name, menu.hidden].join();
    if (!bars.has(bar)) {
      menu.ariaExpanded = "true";
      view.navigation.unfold(true);
    }
    const where = `${screen.controller} ${index} at ${innerWidth}`;
    readings.push({ ...readPage(), where, hidden: hidden.map((part) => part.textContent) });
    if (!bars.has(bar)) {
      menu.ariaExpanded = "false";
      view.navigation.unfold(false);
    }
    bars.add(bar);
  }
  return readings;
}"""


def read_page(page):
    return page.evaluate(_READ)


def show_each(page, screens, language):
    still = {"auto": "", "download": None, "celebrates": False, "pace": 0}
    screens = sorted(screens, key=lambda one: not one["board"])  # or the last one's words stay
    words = worded(page_words.for_scripts(page_words.ALL, language), language)
    return page.evaluate(_SHOW_EACH, [json.dumps([one | still for one in screens]), words, _READ])
