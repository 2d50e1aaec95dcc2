// Reads lessons and the coach aloud.
import { keep, recall } from "../remembered.js";
import { onWords, word } from "../words.js";
import { onEveryTap } from "./taps.js";
import { bestVoice } from "./voices.js";

const synthesis = window.speechSynthesis;

// The full stop makes the voice pause after the heading.
const adviceOf = ({ note, heading, text, order }) =>
  [note, heading && `${heading}.`, text, order].filter(Boolean).join(" ");

// In a game only the coach and the big news are read: the prompt comes with every throw.
function wordsOf({ kind, prompt, aside, tone, coach, blocks }) {
  const feedback = kind === "lesson" && blocks.find((block) => block.tone === "bad");
  if (feedback) return feedback.text; // to a wrong tap, while the question stays on show
  const advice = coach && coach.tone !== "soft" && adviceOf(coach);
  const words = kind === "play" ? [tone !== "plain" && prompt, advice] : [prompt, aside, advice];
  return words.filter(Boolean).join(" ");
}

// It fires "change" when the browser's voices do, which may be well after the page has loaded.
class Speech extends EventTarget {
  constructor() {
    super();
    this.isOn = Boolean(recall("localStorage", "read-aloud"));
    this.words = "";
    synthesis?.addEventListener("voiceschanged", () => this.findVoice());
    onWords(() => this.findVoice());
    onEveryTap((event) => this.unlock(event));
  }

  // iOS drops every `speak` on a page until one has been made inside a tap, and our words come
  // later, from the server. An empty one serves. Not every key counts as a tap, so keys keep trying.
  unlock({ type, isTrusted }) {
    if (!this.isOn || !synthesis || this.isUnlocked) return;
    this.isUnlocked = isTrusted && type === "click";
    synthesis.speak(new SpeechSynthesisUtterance(""));
  }

  findVoice() {
    this.voice = bestVoice(synthesis?.getVoices() ?? [], document.documentElement.lang);
    this.dispatchEvent(new Event("change"));
  }

  toggle() {
    this.isOn = !this.isOn;
    keep("localStorage", "read-aloud", this.isOn);
    if (this.isOn) this.say(this.words || word("willRead"));
    else synthesis.cancel();
  }

  // New words cut the last ones short. Silence lets them finish.
  read(screen) {
    const words = wordsOf(screen);
    if (words && words !== this.words) this.say(words);
    this.words = words;
  }

  stop() {
    this.words = "";
    if (this.isOn) synthesis?.cancel();
  }

  say(words) {
    if (!this.isOn || !this.voice) return;
    const utterance = new SpeechSynthesisUtterance(words);
    Object.assign(utterance, { voice: this.voice, lang: this.voice.lang, rate: 0.95 });
    synthesis.cancel();
    synthesis.speak(utterance);
  }
}

export const speech = new Speech();
