// The seats of a new game: for each colour a menu, and a name to type if it has a guest.
import { element, image } from "../dom.js";
import { onEnter } from "../panel/fields.js";
import { word } from "../words.js";

// A face with its player's token, or the token alone where nobody sits.
export const drawPlayer = (face, token, colour = "") =>
  element("div", "lc-player", face && image(face, colour), image(token));

function field(tag, label, action, act) {
  const node = element(tag);
  node.ariaLabel = label;
  node.dataset.action = action;
  // A change comes just before the tap that caused it, so neither may be dropped for the other.
  node.addEventListener("change", () => act({ action: `${action}:${node.value}`, repeats: true }));
  return node;
}

function drawSeat({ colour, label, picture, chosen, name, face }, { options, longest_name }, act) {
  const menu = field("select", label, `seat:${colour}`, act);
  menu.append(
    ...options.map(([value, words]) => new Option(words, value, false, value === chosen)),
  );
  const typed =
    name !== null && field("input", word("nameOf", { colour: label }), `name:${colour}`, act);
  if (typed) {
    Object.assign(typed, { value: name, placeholder: word("name"), maxLength: longest_name });
    onEnter(typed, () => {
      typed.blur(); // which sends the name first
      typed.closest(".lc-blocks").querySelector(".lc-primary")?.click();
    });
  }
  const seat = element("div", "lc-seat", drawPlayer(face, picture), menu, typed);
  seat.dataset.chosen = chosen;
  return seat;
}

export function drawSeats(block, act) {
  return element("div", "lc-seats", ...block.seats.map((seat) => drawSeat(seat, block, act)));
}
