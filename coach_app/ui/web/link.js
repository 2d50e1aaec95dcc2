// One action at a time travels to the server, and is sent again until a screen acknowledges it.
// Its ticket names the screen that it was chosen on, so the server can refuse a stale one.

const RESEND_MILLISECONDS = 2000;
const MOST_WAITING = 8;

export class Link {
  constructor(onSilence) {
    this.onSilence = onSilence;
    this.pending = null;
    this.waiting = [];
  }

  get isWaitingForPlayer() {
    return Boolean(this.pending) && !this.pending.auto;
  }

  // Returns whether the action was taken. A second one is dropped unless it is meant to repeat.
  send({ action, auto = false, repeats = false }, ticket) {
    const message = { action, auto, ticket, nonce: Math.random().toString(36).slice(2) };
    if (!this.pending) {
      this.begin(message);
      return true;
    }
    const mayWait = repeats || (this.pending.auto && !this.waiting.length);
    if (auto || !mayWait || this.waiting.length >= MOST_WAITING) return false;
    this.waiting.push(message);
    return true;
  }

  hear(screen, offered, arrived) {
    if (!this.pending || (screen.ack !== this.pending.nonce && !arrived)) return;
    clearInterval(this.resending);
    this.onSilence(false);
    this.pending = null;
    if (arrived) this.waiting = [];
    const next = this.waiting.shift();
    if (!next) return;
    if (offered.some((button) => button.action === next.action)) next.ticket = screen.ticket;
    this.begin(next);
  }

  begin(message) {
    let tries = 0;
    this.pending = message;
    this.transmit(message);
    this.resending = setInterval(() => {
      this.onSilence(++tries > 1);
      this.transmit({ ...message, tries });
    }, RESEND_MILLISECONDS);
  }
}
