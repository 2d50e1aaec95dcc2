// The view as a Streamlit component, connected to the server that Streamlit runs in.
import { SocketConnection } from "./connection/socket.js";
import { View } from "./main.js";
import { adoptWords, language, onWords, word } from "./words.js";

let view, component, title;
let asked = "";

// Streamlit draws the organiser's and the host's forms, and is told only when those change.
function onShown({ forms, visit, tab }) {
  const wanted = forms && `${view.connection.id} ${visit} ${language}`;
  document.documentElement.dataset.forms = forms;
  if (wanted !== asked) component.setStateValue("forms", wanted);
  asked = wanted;
  title = tab.title;
  keepTitle();
}

// Each of Streamlit's runs puts its own title back.
function keepTitle() {
  if (title && document.title !== title) document.title = title;
}

// Streamlit has this link in English only.
function nameSkipLink() {
  const text = document.querySelector('[data-testid="stSkipToContent"]')?.firstChild;
  if (text && word("skip")) text.textContent = word("skip");
}

// Streamlit calls this again when its theme changes.
export default function render(given) {
  component = given;
  const { parentElement } = given;
  document.documentElement.dataset.scheme = getComputedStyle(parentElement).colorScheme;
  if (!view) {
    adoptWords(given.data);
    onWords(nameSkipLink);
    view = new View(new SocketConnection(), onShown);
    new MutationObserver(keepTitle).observe(document.querySelector("title"), { childList: true });
  }
  if (view.frame.parentNode !== parentElement) parentElement.append(view.frame);
}
