// Whatever is pressed to send an action, or to open a page.
import { element, image, isForNewTab, linkOf } from "../dom.js";
import { hrefOf } from "../places.js";
import { word } from "../words.js";

const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→" };

export function clickable(described, act, classes, ...children) {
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

export const drawButtons = (buttons, act) => buttons.map((button) => drawButton(button, act));
