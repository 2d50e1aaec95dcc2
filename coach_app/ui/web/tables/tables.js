// Who sits where at a table.
import { element } from "../dom.js";
import { drawButtons } from "../panel/buttons.js";
import { drawPlayer } from "../play/seats.js";

export function drawChairs({ chairs }, act) {
  const rows = chairs.map(({ picture, name, detail, buttons, is_empty, face }) => {
    const words = element("div", "", element("strong", "", name), element("small", "", detail));
    const drawn = element("span", "", drawButtons(buttons, act));
    const classes = `lc-chair${is_empty ? " lc-empty" : ""}`;
    return element("li", classes, drawPlayer(face, picture), words, drawn);
  });
  return element("ul", "lc-chairs", ...rows);
}
