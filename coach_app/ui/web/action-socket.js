// The quick way for the actions of a game that is not at a table. `server/live.py` answers them.
export class ActionSocket {
  // An action that is sent here is answered to `receive`, or else handed back to `reroute`.
  constructor({ receive, reroute }) {
    Object.assign(this, { receive, reroute });
  }

  // Called with every screen, so a socket that has closed or gone silent is opened again.
  keepOpenFor(visit) {
    if (visit !== this.visit || this.isSilent) this.hangUp();
    this.visit = visit;
    if (!visit || this.socket) return;
    this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/actions/${visit}`);
    // One that never opens, as behind a proxy that drops it, is not tried again and again.
    this.socket.onopen = () => Object.assign(this.socket, { onclose: () => this.onLost() });
    this.socket.onmessage = ({ data }) => {
      this.isSilent = false;
      if (data === "elsewhere") this.reroute();
      else this.receive(JSON.parse(data));
    };
  }

  onLost() {
    this.hangUp();
    this.reroute();
  }

  send(message) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify(message));
    return isOpen;
  }

  hangUp() {
    const { socket } = this;
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    this.isSilent = false;
  }
}
