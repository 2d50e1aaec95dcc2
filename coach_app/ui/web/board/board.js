// The live board: four plotly figures, one above another, and what taps and keys do on them.

import { element, image, loadPlotly, STATIC, sleep } from "../dom.js";
import { fileAt } from "../places.js";
import { sound } from "../sound/sound.js";
import { language, onWords, word } from "../words.js";
import { burst } from "./celebration.js";
import { Pieces, placed, SIDE } from "./pieces.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const RED_START = [6, 13];
const touch = matchMedia("(pointer: coarse)");

export class Board {
  constructor(act) {
    this.act = act;
    this.layers = Object.fromEntries(
      ["ground", "faces", "marks", "pieces", "stacks", "counting"].map((name) => [
        name,
        element("div", `lc-layer lc-${name}`),
      ]),
    );
    this.cursor = element("div", "lc-cursor");
    this.cursorName = element("p", "lc-unseen");
    this.cursorName.ariaLive = "polite";
    this.text = element("p", "lc-unseen lc-position");
    this.surface = element("div", "lc-board", ...Object.values(this.layers), this.cursor);
    this.root = element("div", "lc-stage", this.surface, this.text, this.cursorName);
    for (const layer of Object.values(this.layers)) layer.ariaHidden = "true";
    this.surface.addEventListener("click", (event) => this.onTap(event));
    this.surface.addEventListener("pointermove", (event) => {
      this.surface.classList.toggle("lc-tappable", Boolean(this.actionAt(event)));
    });
    this.square = RED_START;
    this.drawn = {};
    onWords(() => this.prepared && this.fetchFixed());
  }

  prepare() {
    this.prepared ??= this.drawFixedLayers().catch((error) => {
      this.prepared = null;
      throw error;
    });
    return this.prepared;
  }

  async fetchFixed() {
    const asked = language;
    const fixed = await (await fetch(fileAt(`/board-${asked}.json`))).json();
    if (asked === language || !this.names) this.names = fixed.names;
    return fixed;
  }

  async drawFixedLayers() {
    const [plotly, fixed] = await Promise.all([loadPlotly(), this.fetchFixed()]);
    this.plotly = plotly;
    await this.draw("ground", fixed.ground);
    fixed.ground.layout.shapes.forEach(({ name }, index) => {
      if (name !== "stars") return;
      this.layers.ground.querySelector(`path[data-index="${index}"]`).classList.add("lc-star");
    });
    await this.draw("pieces", fixed.pieces);
    this.pieces = new Pieces(
      this.layers.pieces,
      fixed.pieces.data.map((trace) => trace.uid),
    );
  }

  async draw(name, figure) {
    const { width, height } = figure.layout;
    await this.plotly.react(this.layers[name], figure.data, figure.layout, STATIC);
    for (const svg of this.layers[name].querySelectorAll(".main-svg")) {
      svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    }
  }

  // `reveal` updates the words, which must wait until a die in the air has landed.
  async show(scene, pace, reveal, arrived) {
    const isNew = arrived || !this.pieces;
    this.surface.dataset.stars = scene.stars;
    if (isNew) reveal();
    if (!this.pieces) await this.prepare();
    const events = isNew ? [] : scene.events;
    const begun = this.begun;
    this.begun = null;
    this.hurried = false;
    this.pieces.pace = pace / scene.haste;
    for (const event of events.filter((event) => event.tumbles)) {
      await (begun?.die === event.die ? begun.ended : this.pieces.tumble(event.die, event.spot));
    }
    for (const event of events) this.pieces.land(event);
    this.adopt(scene);
    if (!isNew) reveal();
    for (const event of events.filter((event) => event.hop)) {
      if (event.tumbles && !this.hurried) await this.pieces.beat();
      if (begun?.piece === event.hop.piece) await begun.ended;
      else if (!this.hurried) await this.hop(event.hop);
      this.arrive(event);
    }
    if (begun?.piece && !events.length) await begun.ended;
    // The player may have tapped again by now, and that piece is already on its way.
    if (this.begun) return;
    const landed = this.pieces.settle(scene.pieces, !isNew && !this.hurried);
    this.countStacks(scene.stacks);
    await this.redraw("marks", scene.marks);
    if (scene.counting) await this.redraw("counting", scene.counting);
    this.layers.counting.hidden = !scene.counting;
    await landed;
  }

  hop(hop) {
    this.countStacks((this.stacks ?? []).filter(({ pieces }) => !pieces.includes(hop.piece)));
    return this.pieces.hop(hop);
  }

  // Only once the server has played the move: the coach may yet stop one that has begun.
  arrive({ feat, isCheered, hop }) {
    if (!feat) return;
    sound.play(feat === "capture" && !isCheered ? "captured" : feat);
    if (isCheered) burst(this.surface, placed(hop.path.at(-1)));
  }

  countStacks(stacks) {
    if (JSON.stringify(stacks) === JSON.stringify(this.stacks)) return;
    this.stacks = stacks;
    const badges = stacks.map(({ counts, spot }) => {
      const badge = element("span");
      for (const [text, background, color] of counts) {
        if (badge.firstChild) badge.append("+");
        Object.assign(badge.appendChild(element("b", "", text)).style, { background, color });
      }
      Object.assign(badge.style, placed(spot));
      return badge;
    });
    this.layers.stacks.replaceChildren(...badges);
  }

  showFaces(faces) {
    if (JSON.stringify(faces) === this.drawn.faces) return;
    this.drawn.faces = JSON.stringify(faces);
    const drawn = faces.map(({ picture, spot }) => {
      const face = image(picture);
      Object.assign(face.style, placed(spot));
      return face;
    });
    this.layers.faces.replaceChildren(...drawn);
  }

  async redraw(name, figure) {
    const drawn = JSON.stringify(figure);
    if (drawn === this.drawn[name]) return;
    this.drawn[name] = drawn;
    await sleep(0); // let the words be painted first
    await this.draw(name, figure);
  }

  adopt(scene) {
    this.scene = scene;
    this.showFaces(scene.faces);
    if (!scene.counting) this.layers.counting.hidden = true;
    this.text.textContent = scene.text;
    this.surface.role = scene.picksSquares ? "application" : "img";
    const picking = touch.matches ? word("boardByTouch") : word("boardByKeys");
    this.surface.ariaLabel = scene.picksSquares ? picking : word("board");
    if (scene.picksSquares) this.surface.tabIndex = 0;
    else this.surface.removeAttribute("tabindex");
    if (!scene.picksSquares) this.cursor.classList.remove("lc-shown");
  }

  hurry() {
    this.hurried = true;
    this.pieces?.finish();
  }

  // Start what the action is expected to do, without waiting for the server.
  anticipate(action) {
    if (!this.scene || !this.pieces) return;
    this.hurry();
    this.pieces.settle(this.scene.pieces, false);
    const hop = this.scene.targets.find((target) => target.action === action)?.hop;
    const waiting = Object.entries(this.scene.pieces).find(([, piece]) => piece.face === 0);
    if (hop) {
      this.pieces.stopGlowing();
      this.begun = { piece: hop.piece, ended: this.hop(hop) };
    } else if (waiting && action === this.scene.tap) {
      this.begun = { die: waiting[0], ended: this.pieces.tumble(waiting[0]) };
    }
  }

  onTap(event) {
    const action = this.actionAt(event);
    this.cursor.classList.remove("lc-shown");
    if (action) this.act(action, event);
  }

  actionAt({ clientX, clientY }) {
    if (!this.scene) return "";
    const box = this.surface.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * SIDE;
    const y = ((clientY - box.top) / box.height) * SIDE;
    if (this.scene.picksSquares) return `square:${x.toFixed(2)}:${y.toFixed(2)}`;
    const near = this.scene.targets
      .flatMap(({ action, areas }) =>
        areas.map(([ax, ay, reach]) => ({ action, reach, distance: Math.hypot(ax - x, ay - y) })),
      )
      .filter(({ distance, reach }) => distance <= reach);
    // The sort is stable, and a token comes before a landing square that lies under it.
    return near.sort((a, b) => a.distance - b.distance)[0]?.action ?? this.scene.tap;
  }

  // Returns whether the key was for the square cursor.
  onKey({ key }) {
    if (!this.scene?.picksSquares) return false;
    const isShown = this.cursor.classList.contains("lc-shown");
    if (key === "Enter" || key === " ") {
      if (isShown) this.act(`square:${this.square[0] + 0.5}:${this.square[1] + 0.5}`);
      return isShown;
    }
    if (!ARROWS[key]) return false;
    const moved = this.square.map((along, axis) => along + (isShown ? ARROWS[key][axis] : 0));
    this.square = moved.map((along) => Math.min(Math.max(along, 0), SIDE - 1));
    const [x, y] = this.square;
    this.surface.focus({ preventScroll: true });
    this.cursor.classList.add("lc-shown");
    this.cursor.style.translate = `${x * 100}% ${y * 100}%`;
    this.cursorName.textContent = this.names[this.scene.stars][y][x];
    return true;
  }
}
