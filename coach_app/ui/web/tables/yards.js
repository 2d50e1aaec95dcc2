// What a table shows on each player's yard: who is away or coached, their clock, and what they say.

import { placed, SIDE } from "../board/pieces.js";
import { element } from "../dom.js";
import { sound } from "../sound/sound.js";
import { word } from "../words.js";

const TO_EDGE = 2.5; // squares from a yard's centre to the middle of its border
const HURRY_SECONDS = 5;
const BUBBLE_MILLISECONDS = 3500;

// On the border that faces the middle of the board, or with -1 on the outer one.
function onBorder([x, y], inward, node) {
  Object.assign(node.style, placed([x, y + inward * Math.sign(SIDE / 2 - y) * TO_EDGE]));
  return node;
}

export class Yards {
  constructor() {
    this.tags = element("div");
    this.bubbles = Object.assign(element("div"), { ariaLive: "polite" });
    this.root = element("div", "lc-yards", this.tags, this.bubbles);
    this.said = {};
  }

  show({ following, receivedAt }) {
    if (!following && !this.isShown) return;
    this.isShown = Boolean(following);
    clearInterval(this.timer);
    const rows = (following?.yards ?? []).map((yard) => {
      const tags = yard.tags.map(([words, tone]) => element("span", `lc-${tone}`, words));
      const clock = yard.seconds_left !== null && this.clock(receivedAt / 1000 + yard.seconds_left);
      if (yard.reaction) this.say(yard);
      return onBorder(yard.centre, 1, element("p", `lc-yard-${yard.colour}`, ...tags, clock));
    });
    this.tags.replaceChildren(...rows);
  }

  clock(deadline) {
    const node = Object.assign(element("span", "lc-clock"), { role: "timer" });
    const count = () => {
      const left = Math.max(Math.ceil(deadline - performance.now() / 1000), 0);
      node.textContent = word("seconds", { seconds: left });
      node.classList.toggle("lc-bad", left <= HURRY_SECONDS);
    };
    count();
    this.timer = setInterval(count, 500);
    return node;
  }

  say({ colour, centre, reaction: [words, stamp] }) {
    if (this.said[colour]?.stamp === stamp) return;
    this.said[colour]?.bubble.remove();
    const speaker = element("span", "lc-unseen", word(`says.${colour}`), " ");
    const bubble = onBorder(centre, -0.75, element("p", "lc-bubble", speaker, words));
    this.said[colour] = { stamp, bubble };
    this.bubbles.append(bubble);
    sound.play("hop", 3);
    setTimeout(() => bubble.remove(), BUBBLE_MILLISECONDS);
  }
}
