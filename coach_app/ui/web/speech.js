// Reads lessons and the coach aloud. Only a voice on this device will do: others upload the words.
import { keep, recall } from "./remembered.js";

const synthesis = window.speechSynthesis;

// In a game only the coach and the big news are read: the prompt comes with every throw.
function wordsOf({ kind, prompt, aside, tone, coach }) {
  const advice = coach?.tone !== "soft" && coach?.text;
  const words = kind === "play" ? [tone !== "plain" && prompt, advice] : [prompt, aside, advice];
  return words.filter(Boolean).join(" ");
}

// It fires "change" when the browser's voices do, which may be well after the page has loaded.
class Speech extends EventTarget {
  constructor() {
    super();
    this.isOn = Boolean(recall("localStorage", "read-aloud"));
    this.words = "";
    this.findVoice();
    synthesis?.addEventListener("voiceschanged", () => this.findVoice());
  }

  findVoice() {
    const voices = synthesis
      ?.getVoices()
      .filter((v) => v.localService && /^en\b|^en_/.test(v.lang));
    const own = voices?.find((voice) => voice.lang === navigator.language);
    this.voice = voices?.find((voice) => voice.default) ?? own ?? voices?.[0];
    this.dispatchEvent(new Event("change"));
  }

  toggle() {
    this.isOn = !this.isOn;
    keep("localStorage", "read-aloud", this.isOn);
    if (this.isOn) this.say(this.words || "I will read the coach's words aloud.");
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
