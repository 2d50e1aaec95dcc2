// The blocks of a table: a line to type in, and who sits where.
import { element } from "../dom.js";
import { onEnter } from "../panel/fields.js";
import { drawPlayer } from "../play/seats.js";

export function drawEntry({ label, button, longest, is_code }, act, drawButton) {
  const input = Object.assign(element("input"), { maxLength: longest });
  if (is_code) {
    Object.assign(input, { autocapitalize: "characters", autocomplete: "off", spellcheck: false });
  }
  const send = (_, event) => act({ ...button, action: `${button.action}:${input.value}` }, event);
  onEnter(input, send);
  const classes = `lc-entry${is_code ? " lc-is-code" : ""}`;
  return element("div", classes, element("label", "", label, input), drawButton(button, send));
}

export function drawChairs({ chairs }, act, drawButton) {
  const rows = chairs.map(({ picture, name, detail, buttons, is_empty, face }) => {
    const words = element("div", "", element("strong", "", name), element("small", "", detail));
    const drawn = element("span", "", ...buttons.map((button) => drawButton(button, act)));
    const classes = `lc-chair${is_empty ? " lc-empty" : ""}`;
    return element("li", classes, drawPlayer(face, picture), words, drawn);
  });
  return element("ul", "lc-chairs", ...rows);
}
