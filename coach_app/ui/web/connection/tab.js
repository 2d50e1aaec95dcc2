// Where this tab is, and whose it is. `ui/tab.py` is the other half.
import { newId } from "../dom.js";
import { pathOf } from "../places.js";
import { keep, recall } from "../remembered.js";
import {
  backOrReplace,
  currentAddress,
  onBackOrForward,
  push,
  replace,
  update,
} from "./history.js";

const LEARNER = "learner";
const LONGEST_ADDRESS = 8000; // as in `ui/messages.py`
const MOST_LANGUAGES = 20; // so is this
const REDIRECTS = { push, replace, back: backOrReplace };

export class Tab {
  // `onLeave` is called when the page on show is no longer the one that is wanted.
  constructor(transmit, onLeave) {
    Object.assign(this, { transmit, onLeave });
    // A new tab takes the learner of the tab last touched, which its link came from.
    const remembered = recall("sessionStorage", LEARNER) ?? recall("localStorage", LEARNER);
    this.learner = Number.isSafeInteger(remembered) && remembered > 0 ? remembered : null;
    keep("sessionStorage", LEARNER, this.learner);
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => keep("localStorage", LEARNER, this.learner), { capture: true });
    }
    onBackOrForward(() => this.askForPage());
  }

  open(address) {
    // "/play" may well lead to the game that is on show, so its entry waits for the answer.
    const mayStay = address === pathOf(location) && address !== currentAddress();
    if (!mayStay) push(address);
    this.askForPage(mayStay ? address : null);
  }

  // Is given each screen's own address, which is null if the one that was asked for serves.
  remember(address) {
    if (this.unpushed) push(address ?? this.unpushed);
    else if (address) update(address);
    this.unpushed = null;
  }

  // Takes the other half's view of this tab, and returns whether it is of the page that is wanted.
  hear({ request, address, redirects, history, learner }) {
    if (request !== this.request) return false;
    this.isAnswerDue = false;
    if (learner !== null && learner !== this.learner) {
      this.learner = learner;
      for (const storage of ["sessionStorage", "localStorage"]) keep(storage, LEARNER, learner);
    }
    if (redirects > this.redirects) {
      this.redirects = redirects;
      this.unpushed = null;
      this.onLeave();
      REDIRECTS[history](address);
    }
    return true;
  }

  askForPage(unpushed = null) {
    this.unpushed = unpushed;
    this.request = newId();
    this.redirects = 0;
    this.onLeave();
    this.ask();
  }

  ask() {
    const { request, redirects, learner } = this;
    const address = (this.unpushed ?? currentAddress()).slice(0, LONGEST_ADDRESS);
    this.isAnswerDue = true;
    const languages = navigator.languages.slice(0, MOST_LANGUAGES);
    this.transmit({ kind: "open", request, redirects, learner, address, languages });
  }
}
