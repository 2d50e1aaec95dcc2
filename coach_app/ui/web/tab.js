// Where this tab is, and whose it is. `pages/tab.py` is the other half.
// Streamlit sends a component's state with every run, so a new session is told both at once.
import { Repeater, watchConnection } from "./connection.js";
import { newId } from "./dom.js";
import {
  backOrReplace,
  currentAddress,
  onBackOrForward,
  push,
  replace,
  update,
} from "./history.js";
import { keep, recall } from "./remembered.js";

const LEARNER = "learner";
const REDIRECTS = { push, replace, back: backOrReplace };

// It fires "leave" when the page on show is no longer the one that is wanted.
class Tab extends EventTarget {
  constructor() {
    super();
    this.repeater = new Repeater();
    // A new tab takes the learner of the tab last touched, which its link came from.
    this.learner = recall("sessionStorage", LEARNER) ?? recall("localStorage", LEARNER);
    keep("sessionStorage", LEARNER, this.learner);
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => keep("localStorage", LEARNER, this.learner), { capture: true });
    }
  }

  attach(setStateValue) {
    this.setStateValue = setStateValue;
    if (this.request) return;
    this.askForPage();
    onBackOrForward(() => this.askForPage());
    // Sending while cut off only brings the state up to date, for the run that a reconnect begins.
    watchConnection((isConnected) => (isConnected ? this.sendUntilAnswered() : this.send()));
  }

  open(address) {
    // "/play" may well lead to the game that is on show, so its entry waits for the answer.
    const mayStay = address === location.pathname && address !== currentAddress();
    if (!mayStay) push(address);
    this.askForPage(mayStay ? address : null);
  }

  // Is given each screen's own address, which is null if the one that was asked for serves.
  remember(address) {
    if (this.unpushed) push(address ?? this.unpushed);
    else if (address) update(address);
    this.unpushed = null;
  }

  // Takes the server's view of this tab, and returns whether it is about the page that is wanted.
  hear({ request, address, redirects, history, learner }) {
    if (!this.request || request !== this.request || redirects < this.redirects) return false;
    this.repeater.stop();
    if (learner !== null && learner !== this.learner) {
      this.learner = learner;
      for (const storage of ["sessionStorage", "localStorage"]) keep(storage, LEARNER, learner);
    }
    if (redirects > this.redirects) {
      this.redirects = redirects;
      this.unpushed = null;
      this.dispatchEvent(new Event("leave"));
      REDIRECTS[history](address);
    }
    return true;
  }

  askForPage(unpushed = null) {
    this.unpushed = unpushed;
    this.request = newId();
    this.redirects = 0;
    this.dispatchEvent(new Event("leave"));
    this.sendUntilAnswered();
  }

  sendUntilAnswered() {
    this.repeater.start(() => this.send());
  }

  send() {
    const { request, redirects, learner } = this;
    const address = this.unpushed ?? currentAddress();
    this.setStateValue("asked", { request, redirects, learner, address });
  }
}

export const tab = new Tab();

export default function render({ setStateValue }) {
  tab.attach(setStateValue);
}
