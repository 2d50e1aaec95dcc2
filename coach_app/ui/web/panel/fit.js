// Keeps a screen's words in sight, however long they are. The styles leave room for all that is
// said in English. Beyond that the type shrinks a little, and then the board gives way, or beside
// the board the card grows.
import { squeezeLabels } from "./squeeze.js";

const TYPE_SCALES = [1, 0.94, 0.88];
const MUST_BE_SEEN = `.lc-words, .lc-blocks:has(.lc-question), .lc-lesson .lc-note,
  .lc-blocks .lc-primary, [data-page=analyse] .lc-grid:first-child`;

export class Fitter {
  constructor(panel, words, actions) {
    Object.assign(this, { panel, words, actions });
    this.given = 0; // pixels, to the words
    addEventListener("resize", () => this.fitSoon(true));
    document.fonts.addEventListener("loadingdone", () => this.fitSoon(true));
    panel.addEventListener("scroll", () => this.markMore(), { passive: true });
  }

  // Measuring forces a layout, so it is left to the frame that needs one anyway. A board that has
  // given way stays so until `isAfresh`, or it would grow and shrink with every line.
  fitSoon(isAfresh) {
    if (isAfresh) Object.assign(this, { given: 0, isAfresh });
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.fit());
  }

  fit() {
    const screen = this.panel.parentNode;
    if (!screen) return;
    squeezeLabels(screen, this.isAfresh);
    this.isAfresh = false;
    const fitsAt = (scale, parts) => {
      this.panel.style.setProperty("--lc-type", scale); // so that the board is not styled again
      return this.lacking(screen.querySelectorAll(parts)) <= 0;
    };
    screen.style.setProperty("--lc-given", `${this.given}px`);
    const fits = [`${MUST_BE_SEEN}, .lc-chances, .lc-blocks`, MUST_BE_SEEN].some((parts) =>
      TYPE_SCALES.some((scale) => fitsAt(scale, parts)),
    );
    if (!fits) {
      this.given += this.lacking(screen.querySelectorAll(MUST_BE_SEEN));
      screen.style.setProperty("--lc-given", `${this.given}px`);
    }
    this.markMore();
  }

  // How many pixels of these parts would be out of sight.
  lacking(parts) {
    const { panel, words, actions } = this;
    const inCard = words.scrollHeight - words.clientHeight;
    if (getComputedStyle(actions).position !== "sticky") return inCard;
    const bottoms = [...parts].map((part) => part.getBoundingClientRect().bottom + panel.scrollTop);
    const end = panel.getBoundingClientRect().bottom - actions.offsetHeight;
    return Math.ceil(Math.max(...bottoms) - end - 0.5);
  }

  markMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.panel;
    this.actions.classList.toggle("lc-has-more", scrollHeight - scrollTop - clientHeight > 4);
  }
}
