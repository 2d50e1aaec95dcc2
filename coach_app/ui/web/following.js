// Hears from `server/live.py` that a table has changed, and asks for its screen again.
// Without that socket, as behind a proxy that drops it, it simply asks every two seconds.
const MILLISECONDS = { tick: 2000, silence: 9000 };

export class Follower {
  // `refresh` returns false if it cannot ask just now. The next screen then brings another try.
  // An action that is sent here is answered to `receive`, or else handed back to `reroute`.
  constructor({ refresh, receive, reroute }) {
    Object.assign(this, { refresh, receive, reroute });
    document.addEventListener("visibilitychange", () => {
      this.isOwed = true;
      this.heardAt = performance.now();
      this.tick();
    });
  }

  follow(following) {
    this.shown = following?.version;
    if (following?.table !== this.table) {
      this.table = following?.table;
      this.isOwed = false;
      this.hangUp();
      clearInterval(this.timer);
      if (!this.table) return;
      this.connect();
      this.timer = setInterval(() => this.tick(), MILLISECONDS.tick);
    }
    this.catchUp();
  }

  connect() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/live/${this.table}`);
    socket.onmessage = ({ data }) => {
      this.heardAt = performance.now();
      if (data.startsWith("{")) return this.receive(JSON.parse(data));
      if (data === "elsewhere") return this.reroute();
      this.heard = Number(data);
      this.catchUp();
    };
    socket.onclose = () => this.hangUp();
    this.socket = socket;
    this.heardAt = performance.now();
  }

  send(message) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify(message));
    return isOpen;
  }

  hangUp() {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = null;
    this.heard = 0; // a server that has restarted counts afresh
  }

  // A page that is out of sight says nothing, so the others see that its player is away.
  tick() {
    if (!this.table || document.hidden) return;
    if (performance.now() - this.heardAt > MILLISECONDS.silence) this.hangUp();
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send("here");
    else this.isOwed = true;
    if (!this.socket) this.connect();
    this.catchUp();
  }

  catchUp() {
    const isBehind = this.isOwed || this.heard > this.shown;
    if (this.table && isBehind && !document.hidden && this.refresh()) this.isOwed = false;
  }
}
