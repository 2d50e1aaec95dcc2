// What the site says of itself: that it is loading, and how safe the learner's progress is.
import { element } from "../dom.js";
import { keep, recall } from "../remembered.js";
import { language, onWords } from "../words.js";

const EXPORTS = "/move";
// Lessons and games finished before a copy is first offered, and between offers.
const DUE = { first: 2, again: 5, ifPersistent: 20 };

export class Notes {
  constructor(wording, open) {
    Object.assign(this, { wording, open, isSaved: true, done: 0 });
    this.label = element("span");
    this.bar = Object.assign(element("progress"), { value: 0 });
    this.loading = element("label", "lc-loading", this.label, this.bar);
    document.body.append(this.loading);
    this.root = Object.assign(element("div", "lc-site-note"), { role: "status" });
    onWords(() => {
      this.label.textContent = wording().loading;
    });
  }

  showProgress(share) {
    this.bar.value = share;
  }

  showFailure() {
    const failure = element("p", "lc-problem", this.wording().failed);
    this.loading.replaceChildren(Object.assign(failure, { role: "alert" }));
    document.body.append(this.loading);
  }

  onStarted() {
    this.loading.remove();
  }

  onOffline(isNew) {
    this.isNewlyOffline = isNew;
  }

  onStorage({ isSaved, done = this.done }) {
    const isNews = isSaved !== this.isSaved;
    Object.assign(this, { isSaved, done });
    if (isNews) this.say(isSaved ? null : "unsaved", this.keepButton());
    // Firefox asks the learner, so this waits until there is something to keep.
    if (!done || this.hasAsked) return;
    this.hasAsked = true;
    navigator.storage?.persist?.().then((isPersistent) => {
      this.isPersistent = isPersistent;
    });
  }

  onDownload({ page }) {
    if (page === "move" || page === "progress") this.putOff();
  }

  // A note comes only with a new page that has no board, so that it never breaks into a game.
  onShown({ visit, page, board, tab }) {
    document.title = tab.title;
    if (tab.learner) keep("localStorage", "language", language);
    const isSame = this.shown === visit + language;
    this.shown = visit + language;
    this.offered = `offered-${tab.learner}`;
    if (isSame) return;
    if (!this.isSaved) this.say("unsaved", page !== "move" && this.keepButton());
    else if (board || page === "move") this.say(null);
    else if (this.isNewlyOffline) {
      this.isNewlyOffline = false;
      this.say(matchMedia("(display-mode: standalone)").matches ? null : "installed");
    } else if (this.isCopyDue()) {
      const later = this.button("later", () => this.putOff());
      this.say("onlyHere", this.keepButton(), later);
    } else this.say(null);
  }

  isCopyDue() {
    const last = recall("localStorage", this.offered);
    const gap = this.isPersistent ? DUE.ifPersistent : DUE.again;
    return this.done >= (last === null ? DUE.first : last + gap);
  }

  putOff() {
    keep("localStorage", this.offered, this.done);
    if (this.isSaved) this.say(null);
  }

  keepButton() {
    return this.button("keep", () => this.open(EXPORTS));
  }

  button(name, onclick) {
    return Object.assign(element("button", "", this.wording()[name]), { onclick });
  }

  say(name, ...buttons) {
    this.root.dataset.note = name ?? "";
    const parts = name ? [element("p", "", this.wording()[name]), ...buttons] : [];
    this.root.replaceChildren(...parts.filter(Boolean));
  }
}
