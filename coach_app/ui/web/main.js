// Shows the screens that Python describes, and sends back what the player does.
import { Board } from "./board/board.js";
import { celebrate } from "./board/celebration.js";
import { Banner } from "./connection/banner.js";
import { Outbox } from "./connection/outbox.js";
import { Tab } from "./connection/tab.js";
import { copy, download, element, linkOf, sleep } from "./dom.js";
import { drawChooser, LANGUAGE } from "./languages/chooser.js";
import { Navigation } from "./nav.js";
import { Panel } from "./panel/panel.js";
import { hrefOf } from "./places.js";
import { sound } from "./sound/sound.js";
import { speech } from "./sound/speech.js";
import { Yards } from "./tables/yards.js";
import { adoptWords, word } from "./words.js";

const DOUBLE_CLICK = { milliseconds: 400, pixels: 24 };
const COPY = "copy:";
const MOST_HASTE = 4; // times the usual speed, to catch up with a table

// One view serves every page, so nothing is redrawn. `connection/socket.js` shows what a
// connection is. `onShown` is given each screen as it comes into sight.
export class View {
  constructor(connection, onShown) {
    Object.assign(this, { connection, onShown });
    const transmit = (message, file) => {
      connection.send(message, file);
      this.updateBanner();
    };
    this.banner = new Banner();
    this.outbox = new Outbox(transmit);
    this.tab = new Tab(transmit, () => this.onLeave());
    const chooser = drawChooser((button) => this.act(button));
    this.navigation = new Navigation((address) => this.tab.open(address), chooser.button);
    this.board = new Board((action, event) => this.act({ action }, event));
    this.panel = new Panel((button, event) => this.act(button, event));
    this.yards = new Yards();
    this.board.surface.append(this.yards.root);
    this.root = element("div", "lc", this.panel.top, this.board.root, this.panel.root);
    this.board.root.append(this.panel.podium);
    this.frame = element("div", "lc-frame", this.navigation.root, chooser.dialog);
    this.screen = null; // the one on show, which during a throw is not yet the newest
    this.showing = Promise.resolve();
    this.backlog = 0; // how many throws have been received and not yet shown
    document.addEventListener("keydown", (event) => this.onKey(event));
    connection.onState = () => this.onState();
    connection.onReceive = (screen) => {
      if (screen.page_words) adoptWords(screen.page_words);
      if (this.tab.hear(screen.tab)) this.receive(screen);
      this.updateBanner();
    };
    this.tab.askForPage();
  }

  // The page is asked for again, and its screen tells whether the last action was heard.
  onState() {
    if (this.connection.state === "open") {
      this.outbox.wasCutOff = true;
      this.tab.ask();
    }
    this.updateBanner();
  }

  updateBanner() {
    this.banner.update(this.connection.state, this.tab.isAnswerDue || Boolean(this.outbox.pending));
  }

  // The screen stays on show until the next page's comes, but takes no more actions.
  onLeave() {
    this.hasLeft = true;
    this.root.ariaBusy = "true";
    clearTimeout(this.timer);
    this.outbox.clear();
    speech.stop();
  }

  receive(screen) {
    const arrived = screen.visit !== this.newest?.visit;
    if (arrived) this.outbox.changeVisit(screen, looksTheSame(screen, this.newest));
    else this.outbox.hear(screen, buttonsOf(screen));
    this.newest = screen;
    this.hasLeft = false;
    clearTimeout(this.timer);
    if (arrived) this.board.hurry();
    if (screen.notice || arrived) this.panel.notify(screen.notice);
    if (screen.download) download(screen.download);
    if (!this.root.parentNode) this.frame.append(this.root);
    this.navigation.show(screen, arrived);
    this.tab.remember(screen.address);
    screen.receivedAt = performance.now();
    const throws = screen.lead_up.length + (screen.board?.events.length ?? 0);
    this.backlog += throws;
    this.showing = this.showing
      .then(() => this.show(screen, arrived))
      .catch(console.error)
      .then(() => {
        this.backlog -= throws;
      });
  }

  async show(screen, arrived) {
    const celebrates = screen.celebrates && !arrived && !this.screen?.celebrates;
    const reveal = () => {
      const isOwnTurn = Boolean(screen.following?.is_own_turn);
      if (isOwnTurn && !this.screen?.following?.is_own_turn) callToTurn();
      this.screen = screen;
      this.root.className = `lc lc-${screen.board ? "beside" : "alone"} lc-${screen.kind}`;
      this.root.classList.toggle("lc-own-turn", isOwnTurn);
      Object.assign(this.root.dataset, {
        page: screen.page,
        visit: screen.visit,
        ticket: screen.ticket,
      });
      this.panel.show(screen, arrived);
      this.yards.show(screen);
      this.onShown(screen);
      if (this.panel.hasSwitches && !this.hasLeft) speech.read(screen);
    };
    this.root.ariaBusy = "true";
    // The player has acted since this was asked for, and their token must not be put back.
    const isOvertaken = this.outbox.isWaitingForPlayer && !screen.board?.events.length;
    const haste = screen.following ? Math.min(Math.max(this.backlog - 1, 1), MOST_HASTE) : 1;
    const pace = screen.pace / haste;
    for (const scene of screen.lead_up) await this.board.show(scene, pace, () => {}, false);
    if (!screen.board || isOvertaken) reveal();
    else await this.board.show(screen.board, pace, reveal, arrived);
    this.panel.showPodium(screen.podium); // once the last token has been seen to get home
    if (celebrates) celebrate(this.root);
    if (screen !== this.newest || this.hasLeft || this.outbox.isWaitingForPlayer) return;
    this.root.ariaBusy = String(Boolean(screen.auto) && screen.auto !== "poll");
    const { auto: action, pause } = screen;
    if (action)
      this.timer = setTimeout(() => this.outbox.send({ action, auto: true }, screen), pause);
    if (!screen.board) sleep(300).then(() => this.board.prepare());
  }

  act(button, event) {
    if (!this.screen || (this.isDoubleClick(event) && !button.repeats)) return;
    const { action } = button;
    if (linkOf(action)) return this.tab.open(linkOf(action));
    if (action.startsWith(COPY)) return this.copyLink(action.slice(COPY.length));
    if (action.startsWith(LANGUAGE)) return this.changeLanguage(action);
    if (this.hasLeft) return;
    const isAnimating = this.screen.ticket !== this.newest.ticket;
    if (isAnimating) {
      const stands = buttonsOf(this.newest).some((offered) => offered.action === action);
      if (!stands || action === this.screen.board?.tap) return this.board.hurry();
    }
    if (!this.outbox.send(button, this.newest)) return;
    this.panel.notify("");
    clearTimeout(this.timer);
    this.root.ariaBusy = "true";
    if (!isAnimating) this.board.anticipate(action);
  }

  // It fits any screen, so it waits its turn behind whatever is under way.
  changeLanguage(action) {
    this.panel.notify("");
    this.outbox.send({ action, repeats: true }, this.newest);
  }

  copyLink(address) {
    if (copy(location.origin + hrefOf(address))) this.panel.notify(word("linkCopied"), "good");
    else this.panel.notify(word("linkNotCopied"));
  }

  isDoubleClick(event) {
    if (!event?.detail) return false; // the keyboard
    const last = this.lastClick;
    const isRepeat =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_CLICK.milliseconds &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_CLICK.pixels;
    if (!isRepeat) this.lastClick = event;
    return isRepeat;
  }

  onKey(event) {
    const { target } = event;
    if (!this.screen || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input, textarea, select, [role=dialog], [role=listbox]")) return;
    if (event.key === " " && target.closest("button, summary")) return;
    if (event.key === "Enter" && target.closest("a, button, summary")) return;
    if (this.screen.board && this.board.onKey(event)) return event.preventDefault();
    const key = keyOf(event);
    const { board } = this.screen;
    const keyed = [...buttonsOf(this.screen), ...(board?.targets ?? [])];
    const button = keyed.find((candidate) => candidate.key.toLowerCase() === key);
    if (button || (key === " " && board)) event.preventDefault();
    const mayBeHeld = button?.repeats && !/\d/.test(key); // a held number is one throw
    if (button?.action && (mayBeHeld || !event.repeat)) this.act(button);
  }
}

// A key that types another script's letter or digit counts as the Latin one in its place.
function keyOf({ key, code }) {
  if (key === "Enter") return " ";
  const isForeign = /[^\p{sc=Latin}\p{sc=Common}]/u.test(key);
  return (isForeign ? code.replace(/^(Key|Digit|Numpad)/, "") : key).toLowerCase();
}

function callToTurn() {
  sound.play("turn");
  if (sound.isOn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

function buttonsOf({ links, tabs, choices, graded, tools, keys, coach, blocks }) {
  const inParts = [coach, ...blocks].flatMap((part) => part?.buttons ?? []);
  return [links, tabs, choices, graded, tools, keys, inParts].flat();
}

function looksTheSame(screen, other) {
  const look = ({ address, prompt, choices, log, board }) => [
    address,
    prompt,
    choices,
    log,
    board?.text,
  ];
  return Boolean(other) && JSON.stringify(look(screen)) === JSON.stringify(look(other));
}
