// What the page says while it is kept waiting.
import { element } from "../dom.js";
import { word } from "../words.js";

const QUIET_MILLISECONDS = 3000;

export class Banner {
  constructor() {
    this.root = element("div", "lc-offline");
    this.root.role = "alert";
    document.body.append(this.root);
  }

  update(state, isAnswerDue) {
    this.words = state !== "open" || isAnswerDue ? word(`banner.${state}`) : "";
    if (!this.words) {
      clearTimeout(this.timer);
      this.timer = null;
    }
    if (!this.words || this.root.textContent) this.say();
    else this.timer ??= setTimeout(() => this.say(), QUIET_MILLISECONDS);
  }

  say() {
    const { root, words } = this;
    if (root.textContent !== words)
      root.replaceChildren(...(words ? [element("p", "", words)] : []));
  }
}
