// One action at a time travels to the server, and is sent again until a screen acknowledges it.
// Its ticket names the screen that it was chosen on, so the server can refuse a stale one.
import { Repeater } from "./connection.js";
import { newId } from "./dom.js";

const MOST_WAITING = 8;

export class Outbox {
  constructor() {
    this.repeater = new Repeater();
    this.clear();
  }

  get isWaitingForPlayer() {
    return Boolean(this.pending) && !this.pending.auto;
  }

  // Returns whether the action was taken. A second one is dropped unless it is meant to repeat.
  send({ action, auto = false, repeats = false }, ticket) {
    const message = { action, auto, ticket, nonce: newId() };
    if (!this.pending) {
      this.begin(message);
      return true;
    }
    const mayWait = repeats || (this.pending.auto && !this.waiting.length);
    if (auto || !mayWait || this.waiting.length >= MOST_WAITING) return false;
    this.waiting.push(message);
    return true;
  }

  hear(screen, offered) {
    if (screen.ack !== this.pending?.nonce) return;
    this.repeater.stop();
    this.pending = null;
    const next = this.waiting.shift();
    if (!next) return;
    if (offered.some((button) => button.action === next.action)) next.ticket = screen.ticket;
    this.begin(next);
  }

  // After a dropped session, an action that got no answer still stands if its screen has come back.
  changeVisit(screen, looksTheSame) {
    const { pending } = this;
    this.clear();
    if (!pending || !looksTheSame || screen.ack === pending.nonce) return;
    // A table plays on meanwhile, and may come round to a screen that only looks the same.
    this.send(pending, screen.following ? pending.ticket : screen.ticket);
  }

  clear() {
    this.repeater.stop();
    this.pending = null;
    this.waiting = [];
  }

  begin(message) {
    this.pending = message;
    this.repeater.start((tries) => this.transmit({ ...message, tries }));
  }
}
