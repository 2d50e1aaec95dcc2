// The links to the pages, the rest of them under the learner's name, and any word about the server as a whole.
import { element, image, isForNewTab } from "./dom.js";
import { fileAt, hrefOf } from "./places.js";
import { word } from "./words.js";

const LEARNERS = "/progress#learners";
const ALWAYS_SHOWN = 4;

const icon = (name) => `url("${fileAt(`/web/images/${name}.svg`)}")`;

export class Navigation {
  constructor(open, language) {
    Object.assign(this, { open, language });
    this.name = element("span", "lc-who");
    this.moreLabel = element("span");
    this.more = element("button", "lc-more", this.name, this.moreLabel);
    this.change = this.link(LEARNERS, "");
    this.change.style.setProperty("--icon", icon("learner"));
    this.rest = element("div", "lc-rest");
    this.bar = element("nav", "lc-nav");
    this.unfold(false);
    addEventListener("click", ({ target }) =>
      this.unfold(this.more.contains(target) && this.rest.hidden),
    );
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || this.rest.hidden) return;
      this.unfold(false);
      this.more.focus();
    });
    this.alert = Object.assign(element("p", "lc-problem"), { role: "alert", hidden: true });
    this.root = element("header", "lc-header", this.bar, this.alert);
  }

  unfold(isOpen) {
    this.rest.hidden = !isOpen;
    this.more.ariaExpanded = String(isOpen);
  }

  link(address, label) {
    const node = element("a", "", label);
    node.href = hrefOf(address);
    node.addEventListener("click", (event) => {
      if (isForNewTab(event)) return;
      event.preventDefault();
      this.open(address);
    });
    return node;
  }

  // A phone shows an icon over each label, which lets the labels be small enough to fit.
  pageLink([page, label, address]) {
    const node = this.link(address, element("span", "", label));
    node.style.setProperty("--icon", icon(`nav/${page}`));
    return node;
  }

  show({ page, tab: { links, name, picture, alert } }, arrived) {
    if (String(links) !== this.drawn) {
      this.drawn = String(links);
      this.links = links.map((link) => this.pageLink(link));
      this.rest.replaceChildren(...this.links.slice(ALWAYS_SHOWN), this.change);
      const shown = this.links.slice(0, ALWAYS_SHOWN);
      this.bar.replaceChildren(...shown, this.language, this.more, this.rest);
    }
    const current = links.findIndex(([linked]) => linked === page);
    this.links.forEach((link, index) => {
      link.ariaCurrent = index === current ? "page" : null;
    });
    this.more.ariaCurrent = current >= ALWAYS_SHOWN ? "true" : null;
    const label = word("changeLearner", { name });
    if (label + picture !== this.shown) {
      this.shown = label + picture;
      this.name.replaceChildren(...(picture ? [image(picture)] : []), name);
      this.change.textContent = label;
      this.moreLabel.textContent = word("more");
    }
    this.name.hidden = this.change.hidden = !name;
    if (alert || arrived) Object.assign(this.alert, { textContent: alert, hidden: !alert });
  }
}
