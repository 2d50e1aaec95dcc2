// The links to the pages. Streamlit's own are redrawn at every click, which slowed each move.
import { element, isForNewTab } from "./dom.js";

const bar = element("nav", "lc-nav");

export default function render({ data, parentElement, setTriggerValue }) {
  if (bar.parentNode !== parentElement) parentElement.append(bar);
  data.links.forEach(([label, address], index) => {
    const link = bar.children[index] ?? bar.appendChild(element("a", "", label));
    link.href = address;
    link.ariaCurrent = label === data.here ? "page" : null;
    link.onclick = (event) => {
      if (isForNewTab(event)) return;
      event.preventDefault();
      setTriggerValue("go", address);
    };
  });
}
