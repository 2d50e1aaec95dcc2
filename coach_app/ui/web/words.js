// The scripts' words, which `ui/page_words.py` sends in the learner's language.

const listeners = [];
let known = {};

export let language = "";
export let languages = []; // each one's code, and its name for itself

export const tagOf = (code) => code.replaceAll("_", "-");

export function adoptWords(sent) {
  const isNews = sent.language !== language || Object.keys(sent.words).some((key) => !known[key]);
  if (!isNews) return;
  ({ language, languages, words: known } = sent);
  document.documentElement.lang = tagOf(language);
  for (const listener of listeners) listener();
}

// For what is drawn once. It is called now, and whenever the words change.
export function onWords(listener) {
  listeners.push(listener);
  listener();
}

// "stars.2" is an item of a list.
export function word(name, values = {}) {
  const text = name.split(".").reduce((part, key) => part?.[key], known) ?? "";
  return text.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}
