// A button for the bar, and the list of languages that it opens over any screen.
import { element } from "../dom.js";
import { language, languages, onWords, tagOf, word } from "../words.js";

export const LANGUAGE = "language:"; // as in `screens/learners/arrival.py`

export function drawChooser(act) {
  const button = element("button", "lc-language");
  const dialog = Object.assign(element("dialog", "lc-languages"), { role: "dialog" });
  const option = ([code, name]) => {
    const node = Object.assign(element("button", "", name), { lang: tagOf(code) });
    Object.assign(node, { ariaPressed: String(code === language), autofocus: code === language });
    node.addEventListener("click", () => act({ action: LANGUAGE + code }));
    return node;
  };
  onWords(() => {
    const name = languages.find(([code]) => code === language)?.[1];
    button.replaceChildren(element("span", "", name));
    button.ariaLabel = dialog.ariaLabel = `${word("language")}: ${name}`;
    dialog.replaceChildren(...languages.map(option), element("p", "", word("whoTranslated")));
  });
  button.ariaHasPopup = "dialog";
  button.addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("click", (event) => {
    dialog.close();
    if (event.detail) button.blur(); // so that Space throws, and does not open this again
  });
  return { button, dialog };
}
