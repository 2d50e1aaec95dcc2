// On a short phone the links to the pages fold away behind this button, to give the board their row.
import { element } from "../dom.js";
import { onWords, word } from "../words.js";

export function drawMenuButton() {
  const node = element("button", "lc-icon lc-menu");
  const setOpen = (isOpen) => {
    node.ariaExpanded = String(isOpen);
  };
  onWords(() => Object.assign(node, { ariaLabel: word("menu"), title: word("menu") }));
  setOpen(false);
  addEventListener("click", ({ target, detail }) => {
    if (target.closest(".lc-more")) return; // it unfolds the rest of the links
    const opens = target === node && node.ariaExpanded === "false";
    setOpen(opens);
    if (opens && !detail) document.querySelector(".lc-nav a")?.focus();
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || node.ariaExpanded === "false") return;
    setOpen(false);
    node.focus();
  });
  return node;
}
