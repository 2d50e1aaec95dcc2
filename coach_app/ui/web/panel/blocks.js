// How each kind of block in `screens/screen.py` is drawn.
import { element, image, isForNewTab, linkOf, loadPlotly, STATIC } from "../dom.js";
import { drawInvite } from "../hosting/invite.js";
import { hrefOf } from "../places.js";
import { drawPlayer, drawSeats } from "../play/seats.js";
import { drawChairs, drawEntry } from "../tables/tables.js";
import { word } from "../words.js";
import { onEnter } from "./fields.js";
import { FORMS } from "./forms.js";

const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→" };

function clickable(described, act, classes, ...children) {
  const { action } = described;
  const isLink = Boolean(linkOf(action));
  const node = element(isLink ? "a" : "button", classes, ...children);
  if (isLink) node.href = hrefOf(linkOf(action));
  node.disabled = !action;
  node.dataset.action = action;
  node.addEventListener("click", (event) => {
    if (isLink && isForNewTab(event)) return;
    event.preventDefault();
    if (event.detail) node.blur(); // so that Space throws, and does not press this again
    act(described, event);
  });
  return node;
}

export function drawButton(button, act) {
  const { label, detail, key, look, pressed, picture } = button;
  const parts = [element("span", "", label), detail && element("small", "", detail)];
  if (button.for_keyboard) parts.push(element("small", "lc-for-keyboard", button.for_keyboard));
  if (picture) parts.unshift(image(picture));
  const node = clickable(button, act, `lc-button lc-${look}`, ...parts);
  if (pressed !== null) node[node.href ? "ariaCurrent" : "ariaPressed"] = String(pressed);
  if (key) {
    node.ariaKeyShortcuts = key === " " ? "Space" : key;
    const name = key === " " ? word("space") : (KEY_NAMES[key] ?? key.toUpperCase());
    node.title = word("key", { key: name });
  }
  return node;
}

export function drawCoachLine({ note, heading, text, order, tone, buttons }, act) {
  const row = buttons.length && element("div", "", ...buttons.map((one) => drawButton(one, act)));
  const above = [note && element("p", "lc-standing", note), heading && element("h2", "", heading)];
  const said = element("p", "", text, order && " ", order && element("strong", "", order));
  return element("div", `lc-line lc-${tone}`, ...above, said, row);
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
  return element("div", "", element("ol", "", ...steps), earned);
}

function filled(share) {
  const fill = element("span");
  fill.style.width = `${share * 100}%`;
  return element("div", "lc-track", fill);
}

function stars(count) {
  const node = element(
    "span",
    "lc-stars",
    "★".repeat(count),
    element("i", "", "☆".repeat(3 - count)),
  );
  node.role = "img";
  node.ariaLabel = word(`stars.${count}`);
  return node;
}

function drawCard(card, act) {
  const foot = element(
    "small",
    "",
    element("span", "", card.foot),
    card.stars !== null && stars(card.stars),
  );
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

const drawTags = ({ tags }) =>
  element("div", "lc-tags", ...tags.map((tag) => element("span", "", tag)));

const drawItems = ({ items }) =>
  element("ol", "lc-items", ...items.map((item) => element("li", "", item)));

function drawQuestion({ text, buttons, label, longest }, act) {
  const input = Object.assign(element("input"), { maxLength: longest });
  const answer = (button, event) =>
    act({ ...button, action: `${button.action}:${input.value}` }, event);
  const drawn = buttons.map((button) => drawButton(button, answer));
  onEnter(input, () => answer(buttons.find(({ look }) => look === "primary") ?? buttons[0]));
  const field = label && element("label", "", label, input);
  const answers = Object.assign(element("div", "", ...drawn), { role: "group", ariaLabel: text });
  return element("div", "lc-question", field, element("p", "lc-say", text), answers);
}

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
  const marks = element(
    "i",
    "",
    ...[1, 2, 3].map((n) => element("b", n > skill.level ? "" : "lc-on")),
  );
  const standing = element("small", "", skill.standing, marks);
  return clickable(
    skill,
    act,
    `lc-skill lc-level-${skill.level}`,
    element("span", "", skill.name),
    standing,
  );
}

const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));

const KINDS = {
  ...FORMS,
  Heading({ text, detail, anchor }) {
    const parts = [element("h2", "", text), detail && element("span", "", detail)];
    return Object.assign(element("div", "lc-heading", ...parts), anchor && { id: anchor });
  },
  Note: ({ text, lead, tone }) =>
    element("p", `lc-note lc-${tone}`, lead && element("strong", "", `${lead} `), text),
  Items: drawItems,
  Tags: drawTags,
  Question: drawQuestion,
  Method: drawMethod,
  Printable: drawPrintable,
  Path: ({ cards, is_side_road }, act) =>
    element(
      "ol",
      `lc-path${is_side_road ? " lc-side-road" : ""}`,
      ...cards.map((card) => element("li", `lc-${card.look}`, drawCard(card, act))),
    ),
  Cards: ({ cards }, act) =>
    element("div", "lc-cards", ...cards.map((card) => drawCard(card, act))),
  Seats: drawSeats,
  Entry: drawEntry,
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
    const drawn = element("div", "", ...buttons.map((button) => drawButton(button, act)));
    const node = element(
      "div",
      `lc-group lc-${look}${stacked ? " lc-stacked" : ""}`,
      label && element("span", "", label),
      drawn,
    );
    if (label) Object.assign(node, { role: "group", ariaLabel: label });
    return node;
  },
  Grid: ({ head, rows }) =>
    element(
      "table",
      "lc-grid",
      element("thead", "", row("th", head)),
      element("tbody", "", ...rows.map((cells) => row("td", cells))),
    ),
  Bars: ({ bars }) =>
    element(
      "div",
      "lc-bars",
      ...bars.flatMap(([label, share, text]) => [
        element("span", "", label),
        filled(share),
        element("span", "", text),
      ]),
    ),
  Meter: ({ text, share }) => element("div", "lc-meter", element("p", "", text), filled(share)),
  Graph(_, act) {
    const node = element("div", "lc-graph");
    node.role = "img";
    node.addEventListener("click", (event) => {
      const { action, figure } = node.block;
      const { margin, xaxis } = figure.layout;
      const box = node.getBoundingClientRect();
      const share = (event.clientX - box.left - margin.l) / (box.width - margin.l - margin.r);
      if (action)
        act({
          action: `${action}:${Math.round(Math.max(share, 0) * xaxis.range[1])}`,
          repeats: true,
        });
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
  const node = isReused ? old : KINDS[block.kind](block, act, drawButton);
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
