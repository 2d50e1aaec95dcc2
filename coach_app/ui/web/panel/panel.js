// The words and buttons beside the board. Each region is redrawn only when it changes.

import { eachIn, element } from "../dom.js";
import { fileAt } from "../places.js";
import { drawBlock, drawChances, drawCoachLine, drawPodium, forgetGraphs } from "./blocks.js";
import { drawButtons } from "./buttons.js";
import { Fitter } from "./fit.js";
import { FORMS, keepFilledIn } from "./forms.js";
import { drawMenuButton } from "./menu.js";
import { drawSwitches } from "./switches.js";

const ANNOUNCEMENTS_KEPT = 8;
const LATEST_LINES = 3;
const NOTICE_MILLISECONDS = { bad: 15_000, plain: 8_000, good: 3_000 };

const label = (tag, text) => element(tag, "", element("span", "", text));

export class Panel {
  constructor(act) {
    this.act = act;
    this.regions = {};
    const region = (name) => {
      this.regions[name] = element("div", `lc-${name}`);
      return this.regions[name];
    };
    const notice = region("notice");
    this.podium = region("podium");
    this.switches = drawSwitches((words) => this.notify(words, "plain"));
    this.menu = drawMenuButton();
    this.spoken = element("div", "lc-unseen");
    this.spoken.role = "log";
    notice.role = "alert";
    this.top = element("div", "lc-top", notice, this.menu, region("title"), this.switches);
    this.words = element("div", "lc-words", region("prompt"), region("coach"));
    const actions = element("div", "lc-actions", ["choices", "tools", "graded"].map(region));
    const above = [region("tabs"), this.words, region("chances"), actions];
    this.root = element("div", "lc-panel", above, region("blocks"), region("log"), this.spoken);
    this.fitter = new Fitter(this.root, this.words, actions);
    this.drawn = {};
    this.said = [];
  }

  show(screen, arrived) {
    const focused = document.activeElement.closest(".lc [data-action]");
    const { title, subtitle, links } = screen;
    this.fill("title", [title, subtitle, links], () => [
      element("div", "", label("h1", title), subtitle && label("p", subtitle)),
      ...drawButtons(links, this.act),
    ]);
    this.hasSwitches = Boolean(screen.board) || screen.kind === "summary";
    this.switches.hidden = !this.hasSwitches;
    // The first screen of all keeps its links, so that a newcomer sees what there is.
    this.menu.hidden = !screen.board || screen.blocks.some(({ kind }) => kind === "Question");
    if (arrived || !screen.podium.length) this.showPodium(screen.podium);
    this.fillButtons("tabs", screen.tabs);
    const { prompt, aside, tone, coach, log } = screen;
    this.fill("prompt", [prompt, aside, tone], () => [
      prompt && element("p", `lc-say lc-${tone}`, prompt),
      aside && element("p", "lc-aside", aside),
    ]);
    // A plain line, such as a warning of danger, leaves room for the last throw.
    const latest = log.slice(0, coach ? Number(coach.tone === "plain") : LATEST_LINES);
    this.fill("coach", [coach, latest], () => [
      coach && drawCoachLine(coach, this.act),
      ...latest.map((line) => element("p", "lc-latest", line)),
    ]);
    this.words.dataset.tone = coach?.tone ?? "";
    const [paint, token] = screen.board?.mover ?? [];
    this.words.style.borderLeftColor = paint ?? "";
    const showsToken = Boolean(token) && !coach && screen.kind === "play";
    this.words.style.backgroundImage = showsToken ? `url("${fileAt(token)}")` : "";
    this.words.classList.toggle("lc-with-token", showsToken);
    // Buttons that are pressed again and again must not move as the words above them change.
    this.words.classList.toggle("lc-steady", screen.choices.length + screen.tools.length > 0);
    this.fill("chances", screen.chances, (chances) => chances && drawChances(chances));
    this.fillButtons("choices", screen.choices);
    this.fillButtons("tools", screen.tools);
    const language = screen.page_words?.language ?? this.language;
    const putBack =
      language !== this.language && !arrived ? keepFilledIn(this.regions.blocks) : null;
    this.language = language;
    this.fillBlocks(screen.blocks);
    putBack?.();
    this.fillGraded(screen.graded);
    this.fill("log", screen.log, (lines) => eachIn("p", lines));
    this.announce(screen);
    const words = JSON.stringify([prompt, coach?.text, screen.tabs]);
    if (arrived || words !== this.lastWords) requestAnimationFrame(() => this.root.scrollTo(0, 0));
    this.lastWords = words;
    this.fitter.fitSoon(arrived);
    if (arrived) scrollToStart();
    else if (focused && !focused.isConnected) this.refocus(focused.dataset.action);
  }

  showPodium(places) {
    this.fill("podium", places, () => places.length && [drawPodium(places)]);
  }

  notify(notice, tone = "bad") {
    this.fill("notice", notice, (text) => text && [element("p", `lc-${tone}`, text)]);
    clearTimeout(this.fading);
    if (notice) this.fading = setTimeout(() => this.notify(""), NOTICE_MILLISECONDS[tone]);
  }

  fill(name, content, draw) {
    const drawn = JSON.stringify(content);
    if (drawn === this.drawn[name]) return;
    this.drawn[name] = drawn;
    this.regions[name].replaceChildren(...(draw(content) || []).filter(Boolean));
  }

  fillButtons(name, buttons) {
    this.fill(name, buttons, () => drawButtons(buttons, this.act));
  }

  // The list keeps its place as it is redrawn, and moves only to bring the pressed one into sight.
  fillGraded(buttons) {
    const list = this.regions.graded;
    if (!buttons.length && !list.firstChild) return;
    this.root.classList.toggle("lc-has-graded", buttons.length > 0);
    const { scrollLeft, scrollTop } = list;
    this.fillButtons("graded", buttons);
    list.scrollTo(scrollLeft, scrollTop);
    const pressed = list.querySelector("[aria-pressed=true]");
    pressed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  fillBlocks(blocks) {
    const region = this.regions.blocks;
    const old = [...region.children];
    // A form keeps what has been typed in it, though other blocks come and go above it.
    const twin = (block) => old.find((node) => node.drawn === JSON.stringify(block));
    const made = blocks.map((block, index) =>
      drawBlock(block, this.act, block.kind in FORMS ? twin(block) : old[index]),
    );
    for (const node of old) if (!made.includes(node)) node.remove();
    made.forEach((node, index) => {
      if (region.children[index] !== node)
        region.insertBefore(node, region.children[index] ?? null);
    });
    forgetGraphs(old.filter((node) => !node.isConnected));
    // Scrolling forces a layout, so it is left to the frame that needs one anyway.
    if (made[0] !== old[0]) requestAnimationFrame(() => region.scrollTo(0, 0));
    // It scrolls when it is full, and the keyboard must be able to do that.
    region.tabIndex = made.length && this.root.parentNode.matches(".lc-beside") ? 0 : -1;
  }

  // Someone who tabbed to a button keeps their place when it is redrawn.
  refocus(action) {
    const buttons = [...this.root.parentNode.querySelectorAll("[data-action]")];
    buttons.find((button) => button.dataset.action === action)?.focus({ preventScroll: true });
  }

  announce({ log, prompt, aside, coach, blocks }) {
    const notes = blocks.filter((block) => block.kind === "Note");
    const words = notes.map(({ lead, text }) => `${lead} ${text}`);
    const told = [coach?.note, coach?.heading, coach?.text, coach?.order];
    const advice = told.filter(Boolean).join(" ");
    const lines = [log[0], prompt, aside, advice, ...(prompt ? words : [])].filter(Boolean);
    const news = lines.filter((line) => !this.said.includes(line));
    this.said = lines;
    if (news.length) this.spoken.append(element("p", "", news.join(" ")));
    while (this.spoken.children.length > ANNOUNCEMENTS_KEPT) this.spoken.firstChild.remove();
  }
}

function scrollToStart() {
  const anchored = document.getElementById(location.hash.slice(1));
  if (anchored) anchored.scrollIntoView();
  else document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
}
