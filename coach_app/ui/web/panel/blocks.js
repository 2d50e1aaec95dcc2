// How each kind of block in `screens/blocks.py` is drawn.
import { eachIn, element, image, loadPlotly, STATIC } from "../dom.js";
import { drawInvite } from "../hosting/invite.js";
import { drawPlayer, drawSeats } from "../play/seats.js";
import { drawChairs } from "../tables/tables.js";
import { word } from "../words.js";
import { clickable, drawButton, drawButtons } from "./buttons.js";
import { FORMS } from "./forms.js";

const NAMED_BADGES = 3; // any more leave no room for their names

export function drawCoachLine({ note, heading, text, order, tone, buttons }, act) {
  const row = buttons.length && element("div", "", drawButtons(buttons, act));
  const above = [note && element("p", "lc-standing", note), heading && element("h2", "", heading)];
  const said = element("p", "", text, order && " ", order && element("strong", "", order));
  return element("div", `lc-line lc-${tone}`, ...above, (text || order) && said, row);
}

export function drawChances({ shares, text, basis }) {
  const bar = element("div", "lc-bar");
  for (const [colour, share] of shares) {
    const part = element("span");
    Object.assign(part.style, { background: colour, flexGrow: share });
    bar.append(part);
  }
  const label = element("span", "", element("span", "", text));
  return [element("p", "", label, element("small", "", basis)), bar];
}

export function drawPodium(places) {
  const steps = places.map(({ rank, name, colour, picture, number, face }) => {
    const player = drawPlayer(face, picture, colour);
    const parts = [player, element("span", "", name), element("strong", "", rank)];
    const step = element("li", "lc-place", ...parts);
    step.dataset.rank = number;
    return step;
  });
  const badges = places
    .flatMap((place) => place.badges)
    .map(({ label, picture }) => element("li", "", image(picture), element("span", "", label)));
  const earned = badges.length && element("ul", "lc-earned", ...badges);
  const look = badges.length > NAMED_BADGES ? "lc-has-badges lc-has-many" : "lc-has-badges";
  return element("div", earned && look, element("ol", "", ...steps), earned);
}

function filled(share) {
  const fill = element("span");
  fill.style.width = `${share * 100}%`;
  return element("div", "lc-track", fill);
}

function stars(count) {
  const unearned = element("i", "", "☆".repeat(3 - count));
  const node = element("span", "lc-stars", "★".repeat(count), unearned);
  return Object.assign(node, { role: "img", ariaLabel: word(`stars.${count}`) });
}

function drawCard(card, act) {
  const earned = card.stars !== null && stars(card.stars);
  const foot = element("small", "", element("span", "", card.foot), earned);
  const parts = [
    element("strong", "", card.title),
    card.text && element("span", "", card.text),
    foot.textContent && foot,
  ];
  const classes = `lc-card lc-${card.look}`;
  if (!card.picture) return clickable(card, act, classes, ...parts);
  const picture = image(card.picture, "", "lazy");
  return clickable(card, act, `${classes} lc-pictured`, picture, element("div", "", ...parts));
}

const drawItems = ({ items }) => element("ol", "lc-items", eachIn("li", items));

function drawMethod({ lines }) {
  const drawn = lines.map(({ name, how, remark, look, is_tie_break }) => {
    const parts = [element("strong", "", name), remark && element("small", "", remark)];
    const node = element("li", `lc-is-${look}`, ...parts, how && element("p", "", how));
    node.classList.toggle("lc-tie-break", is_tie_break);
    if (look === "lit" || look === "exception") node.ariaCurrent = "step";
    return node;
  });
  return element("ol", "lc-method-lines", ...drawn);
}

function drawPrintable({ title, text, lines, lists }) {
  const button = { label: word("print"), action: "print", look: "primary", pressed: null };
  const drawn = lists.map(([heading, items]) =>
    element("div", "", element("h3", "", heading), drawItems({ items })),
  );
  const top = [element("h2", "", title), element("p", "", text)];
  return element(
    "div",
    "lc-printable",
    drawButton(button, () => window.print()),
    element("div", "lc-sheet", ...top, drawMethod({ lines }), ...drawn),
  );
}

function drawStep(step, act) {
  const parts = [element("strong", "", step.label), stars(step.stars)];
  if (step.picture) parts.unshift(image(step.picture));
  const node = clickable(step, act, "lc-step", ...parts);
  node.ariaLabel = word(`rung.${step.stars}`, { level: step.label });
  if (step.is_current) node.ariaCurrent = "step";
  return node;
}

function drawSkill(skill, act) {
  const marks = [1, 2, 3].map((n) => element("b", n > skill.level ? "" : "lc-on"));
  const standing = element("small", "", skill.standing, element("i", "", marks));
  const name = element("span", "", skill.name);
  return clickable(skill, act, `lc-skill lc-level-${skill.level}`, name, standing);
}

const KINDS = {
  ...FORMS,
  Heading({ text, detail, anchor }) {
    const parts = [element("h2", "", text), detail && element("span", "", detail)];
    return Object.assign(element("div", "lc-heading", ...parts), anchor && { id: anchor });
  },
  Note: ({ text, lead, tone }) =>
    element("p", `lc-note lc-${tone}`, lead && element("strong", "", `${lead} `), text),
  Items: drawItems,
  Tags: ({ tags }) => element("div", "lc-tags", eachIn("span", tags)),
  Method: drawMethod,
  Printable: drawPrintable,
  Path({ cards, is_side_road }, act) {
    const stops = cards.map((card) => element("li", `lc-${card.look}`, drawCard(card, act)));
    return element("ol", `lc-path${is_side_road ? " lc-side-road" : ""}`, stops);
  },
  Cards: ({ cards }, act) =>
    element("div", "lc-cards", ...cards.map((card) => drawCard(card, act))),
  Seats: drawSeats,
  Chairs: drawChairs,
  Seal: ({ text, value }) => element("p", "lc-seal", text, element("small", "", value)),
  BigCode: ({ code }) => Object.assign(element("p", "lc-big-code", code), { translate: false }),
  Invite: drawInvite,
  Stars: ({ count }) => element("p", "lc-award", stars(count)),
  Rungs: ({ steps }, act) =>
    element("div", "lc-steps", ...steps.map((step) => drawStep(step, act))),
  Skills: ({ skills }, act) =>
    element("div", "lc-skills", ...skills.map((skill) => drawSkill(skill, act))),
  Group({ buttons, label, stacked, look }, act) {
    const drawn = element("div", "", drawButtons(buttons, act));
    const classes = `lc-group lc-${look}${stacked ? " lc-stacked" : ""}`;
    const node = element("div", classes, label && element("span", "", label), drawn);
    if (label) Object.assign(node, { role: "group", ariaLabel: label });
    return node;
  },
  Grid({ head, rows }) {
    const top = element("thead", "", element("tr", "", eachIn("th", head)));
    const body = rows.map((cells) => element("tr", "", eachIn("td", cells)));
    return element("table", "lc-grid", top, element("tbody", "", body));
  },
  Bars({ bars }) {
    const cell = (text) => element("span", "", text);
    const cells = bars.flatMap(([label, share, text]) => [cell(label), filled(share), cell(text)]);
    return element("div", "lc-bars", cells);
  },
  Meter: ({ text, share }) => element("div", "lc-meter", element("p", "", text), filled(share)),
  Graph(_, act) {
    const node = element("div", "lc-graph");
    node.role = "img";
    node.addEventListener("click", (event) => {
      const { action, figure } = node.block;
      const { margin, xaxis } = figure.layout;
      const box = node.getBoundingClientRect();
      const share = (event.clientX - box.left - margin.l) / (box.width - margin.l - margin.r);
      const across = Math.round(Math.max(share, 0) * xaxis.range[1]);
      if (action) act({ action: `${action}:${across}`, repeats: true });
    });
    return node;
  },
};

// Returns `old` itself where it can stay, so that it keeps its focus and does not flicker.
export function drawBlock(block, act, old) {
  const drawn = JSON.stringify(block);
  if (old?.drawn === drawn) return old;
  const isGraph = block.kind === "Graph";
  const isReused = isGraph && old?.block.kind === "Graph";
  const node = isReused ? old : KINDS[block.kind](block, act);
  Object.assign(node, { drawn, block });
  if (isGraph) {
    node.ariaLabel = block.text;
    node.classList.toggle("lc-tappable", Boolean(block.action));
    loadPlotly().then((plotly) => {
      const { data, layout } = structuredClone(node.block.figure);
      if (node.isConnected) plotly.react(node, data, layout, { ...STATIC, responsive: true });
    });
  }
  return node;
}

export function forgetGraphs(nodes) {
  for (const node of nodes) if (node.block.kind === "Graph") window.Plotly?.purge(node);
}
