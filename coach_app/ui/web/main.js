// Shows the screens that Python describes, and sends back what the player does.
import { ActionSocket } from "./action-socket.js";
import { Board } from "./board.js";
import { celebrate } from "./celebration.js";
import { copy, download, element, linkOf, sleep } from "./dom.js";
import { Follower } from "./following.js";
import { Outbox } from "./outbox.js";
import { Panel } from "./panel.js";
import { sound } from "./sound.js";
import { speech } from "./speech.js";
import { tab } from "./tab.js";
import { Yards } from "./yards.js";

const DOUBLE_CLICK = { milliseconds: 400, pixels: 24 };
const COPY = "copy:";
const MOST_HASTE = 4; // times the usual speed, to catch up with a table

class ScreenView {
  constructor() {
    this.board = new Board((action, event) => this.act({ action }, event));
    this.panel = new Panel((button, event) => this.act(button, event));
    this.outbox = new Outbox();
    const answers = {
      receive: (screen) => screen.visit === this.newest.visit && this.receive(screen),
      reroute: () => this.outbox.pending && this.outbox.transmit({ ...this.outbox.pending }),
    };
    const refresh = () => this.sendAuto("poll", this.newest.ticket);
    this.follower = new Follower({ refresh, ...answers });
    this.actions = new ActionSocket(answers);
    this.yards = new Yards();
    this.board.surface.append(this.yards.root);
    this.root = element("div", "lc", this.panel.top, this.board.root, this.panel.root);
    this.board.root.append(this.panel.podium);
    this.screen = null; // the one on show, which during a throw is not yet the newest
    this.showing = Promise.resolve();
    this.backlog = 0; // how many throws have been received and not yet shown
    document.addEventListener("keydown", (event) => this.onKey(event));
    tab.addEventListener("leave", () => this.onLeave());
  }

  attach({ parentElement, setTriggerValue }) {
    if (this.root.parentNode !== parentElement) parentElement.append(this.root);
    this.outbox.transmit = (message) => {
      // An error has taken the screen's place, and nothing will answer.
      if (!this.root.isConnected) return this.outbox.clear();
      // A game's own socket is the quick way. Anything that it leaves unanswered goes by Streamlit.
      const { board, visit, following } = this.newest;
      const socket = following ? this.follower : this.actions;
      if (message.tries > 0) this.actions.isSilent = true;
      const hasGone = message.tries === 0 && board && socket.send({ ...message, visit });
      if (!hasGone) setTriggerValue("action", message);
    };
  }

  // The screen stays on show until the next page's comes, but takes no more actions.
  onLeave() {
    this.hasLeft = true;
    this.root.ariaBusy = "true";
    clearTimeout(this.timer);
    this.outbox.clear();
    this.follower.follow(null);
    this.actions.keepOpenFor(null);
    speech.stop();
  }

  receive(screen) {
    const arrived = screen.visit !== this.newest?.visit;
    if (!arrived && screen.serial <= this.newest.serial) return;
    if (arrived) this.outbox.changeVisit(screen, looksTheSame(screen, this.newest));
    else this.outbox.hear(screen, buttonsOf(screen));
    this.newest = screen;
    this.hasLeft = false;
    clearTimeout(this.timer);
    if (arrived) this.board.hurry();
    if (screen.notice || arrived) this.panel.notify(screen.notice);
    if (screen.download) download(...screen.download);
    tab.remember(screen.address);
    screen.receivedAt = performance.now();
    const throws = screen.lead_up.length + (screen.board?.events.length ?? 0);
    this.backlog += throws;
    this.showing = this.showing
      .then(() => this.show(screen, arrived))
      .catch(console.error)
      .then(() => {
        this.backlog -= throws;
      });
    this.follower.follow(screen.following);
    this.actions.keepOpenFor(screen.is_direct && !screen.following ? screen.visit : null);
  }

  async show(screen, arrived) {
    const celebrates = screen.celebrates && !arrived && !this.screen?.celebrates;
    const reveal = () => {
      const isOwnTurn = Boolean(screen.following?.is_own_turn);
      if (isOwnTurn && !arrived && !this.screen?.following?.is_own_turn) callToTurn();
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
    const { auto, ticket, pause } = screen;
    if (auto) this.timer = setTimeout(() => this.sendAuto(auto, ticket), pause);
    if (!screen.board) sleep(300).then(() => this.board.prepare());
  }

  sendAuto(action, ticket) {
    return this.root.isConnected && this.outbox.send({ action, auto: true }, ticket);
  }

  act(button, event) {
    if (!this.screen || (this.isDoubleClick(event) && !button.repeats)) return;
    const { action } = button;
    if (linkOf(action)) return tab.open(linkOf(action));
    if (action.startsWith(COPY)) return this.copyLink(action.slice(COPY.length));
    if (this.hasLeft) return;
    const isAnimating = this.screen.ticket !== this.newest.ticket;
    if (isAnimating) {
      const stands = buttonsOf(this.newest).some((offered) => offered.action === action);
      if (!stands || action === this.screen.board?.tap) return this.board.hurry();
    }
    if (!this.outbox.send(button, this.newest.ticket)) return;
    this.panel.notify("");
    clearTimeout(this.timer);
    this.root.ariaBusy = "true";
    if (!isAnimating) this.board.anticipate(action);
    if (this.screen.board) setTimeout(() => sound.wake()); // after the action has left
  }

  copyLink(address) {
    if (copy(location.origin + address)) this.panel.notify("The link is copied.", "good");
    else this.panel.notify("This browser would not copy it. Copy the address bar instead.");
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
    if (!this.root.isConnected || !this.screen || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (target.closest("input, textarea, select, [role=dialog], [role=listbox]")) return;
    if (event.key === " " && target.closest("button, summary")) return;
    if (event.key === "Enter" && target.closest("a, button, summary")) return;
    if (this.screen.board && this.board.onKey(event)) return event.preventDefault();
    const key = event.key === "Enter" ? " " : event.key.toLowerCase();
    const { board } = this.screen;
    const keyed = [...buttonsOf(this.screen), ...(board?.targets ?? [])];
    const button = keyed.find((candidate) => candidate.key.toLowerCase() === key);
    if (button || (key === " " && board)) event.preventDefault();
    const mayBeHeld = button?.repeats && !/\d/.test(key); // a held number is one throw
    if (button?.action && (mayBeHeld || !event.repeat)) this.act(button);
  }
}

function callToTurn() {
  sound.play("turn");
  if (sound.isOn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

function buttonsOf({ links, tabs, choices, tools, keys, coach, blocks }) {
  return [
    links,
    tabs,
    choices,
    tools,
    keys,
    ...[coach, ...blocks].map((part) => part?.buttons ?? []),
  ].flat();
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

let view;

// Streamlit calls this for every new screen. One view serves every page, so nothing is redrawn.
export default function render(component) {
  view ??= new ScreenView();
  view.attach(component);
  if (tab.hear(component.data.tab)) view.receive(JSON.parse(component.data.screen));
}
