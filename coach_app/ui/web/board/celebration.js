// Stars and confetti. `celebration.css` moves them. With reduced motion it shows only still stars.
import { element } from "../dom.js";
import { sound } from "../sound/sound.js";

const SPARKS = 8;
const CONFETTI = 44;
const MILLISECONDS = { burst: 900, confetti: 3200 };

function bit(properties) {
  const node = element("i");
  for (const [name, value] of Object.entries(properties)) node.style.setProperty(name, value);
  return node;
}

function flash(parent, name, count, describe) {
  const bits = Array.from({ length: count }, (_, n) => bit(describe(n)));
  const node = element("div", `lc-${name}`, ...bits);
  node.ariaHidden = "true";
  parent.append(node);
  setTimeout(() => node.remove(), MILLISECONDS[name]);
  return node;
}

// A ring of stars. `place` is its left and top within the board.
export function burst(board, place) {
  const node = flash(board, "burst", SPARKS, (n) => ({ "--turn": `${n / SPARKS}turn` }));
  Object.assign(node.style, place);
}

export function celebrate(root) {
  sound.play("win");
  flash(root, "confetti", CONFETTI, (n) => ({
    left: `${((n + Math.random()) / CONFETTI) * 100}%`,
    "--drift": `${Math.random() * 24 - 12}vw`,
    "--turn": `${Math.random() * 4 - 2}turn`,
    "--share": Math.random(),
  }));
}
