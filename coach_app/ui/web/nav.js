// The links to the pages, and the learner's name. Streamlit's own links are redrawn at every click.
import { element, isForNewTab } from "./dom.js";
import { tab } from "./tab.js";

const FORM_WAIT_MILLISECONDS = 5000;

const bar = element("nav", "lc-nav");
const name = element("span");
const who = link("/progress", name);
who.className = "lc-who";
who.addEventListener("click", (event) => isForNewTab(event) || scrollToLearners(event.timeStamp));

function link(address, label) {
  const node = element("a", "", label);
  node.href = address;
  node.addEventListener("click", (event) => {
    if (isForNewTab(event)) return;
    event.preventDefault();
    tab.open(address);
  });
  return node;
}

// A phone shows an icon over each label, which lets the labels be small enough to fit.
function pageLink(address, label) {
  const node = link(address, label);
  node.style.setProperty("--icon", `url("/web/nav/${label.toLowerCase()}.svg")`);
  return node;
}

// The form lies below the screen, so it has its place only once that is drawn.
function scrollToLearners(since) {
  const isDrawn = document.querySelector(".lc[data-page=progress][aria-busy=false]");
  const form = isDrawn && document.querySelector(".st-key-form:has(input)");
  if (form) form.scrollIntoView();
  else if (performance.now() - since < FORM_WAIT_MILLISECONDS)
    setTimeout(scrollToLearners, 50, since);
}

// Streamlit calls this again when its theme changes.
export default function render({ data, parentElement }) {
  document.documentElement.dataset.scheme = getComputedStyle(parentElement).colorScheme;
  if (!bar.children.length)
    bar.append(...data.links.map(([label, address]) => pageLink(address, label)), who);
  if (bar.parentNode !== parentElement) parentElement.append(bar);
  who.hidden = !name.textContent;
  if (!tab.hear(data.tab)) return;
  data.links.forEach(([label], index) => {
    bar.children[index].ariaCurrent = label === data.here ? "page" : null;
  });
  name.textContent = data.name;
  who.hidden = !data.name;
  who.title = who.ariaLabel = `${data.name}: change who is learning`;
}
