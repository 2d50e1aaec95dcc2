// Small helpers. Text only ever enters the page as text nodes, so a name cannot become markup.
import { fileAt } from "./places.js";

// A child may be a list, and one that is empty or false is left out.
export function element(tag, classes = "", ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const eachIn = (tag, texts) => texts.map((text) => element(tag, "", text));

export const image = (name, alt = "", loading = "eager") =>
  Object.assign(element("img"), { loading, alt, src: fileAt(name) });

export const isForNewTab = (click) => click.ctrlKey || click.metaKey || click.shiftKey;

// The address that an action opens, or "" if it is no link.
export const linkOf = (action) => (action.startsWith("go:") ? action.slice("go:".length) : "");

// Not crypto.randomUUID, which a page served over plain HTTP lacks.
export const newId = () => Math.random().toString(36).slice(2);

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function download(href, name = "") {
  Object.assign(element("a"), { href, download: name }).click();
}

// Not navigator.clipboard, which a page served over plain HTTP lacks. Returns whether it worked.
export function copy(text) {
  const focused = document.activeElement;
  const field = element("textarea", "lc-unseen");
  Object.assign(field, { value: text, readOnly: true });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return isCopied;
}

let plotly;

export function loadPlotly() {
  plotly ??= new Promise((resolve, reject) => {
    const script = element("script");
    script.src = fileAt("/plotly/plotly.min.js");
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => {
      plotly = null;
      reject(new Error("plotly did not load"));
    };
    document.head.append(script);
  });
  return plotly;
}

export const STATIC = { staticPlot: true, displayModeBar: false };
