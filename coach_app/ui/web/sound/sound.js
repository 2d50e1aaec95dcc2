// The game's sounds, each a few notes from an oscillator. Nothing is downloaded.
import { keep, recall } from "../remembered.js";
import { onEveryTap } from "./taps.js";

const IDLE_MILLISECONDS = 10_000; // a running audio context drains a battery, even in silence
const SCALE = [392, 440, 494, 523, 587, 659]; // a token climbs it, a note to a square

// A note is [seconds until it starts, seconds long, hertz, hertz at its end, wave, loudness].
const tune = (gap, length, pitches) =>
  pitches.map((pitch, n) => [n * gap, length, pitch, pitch, "triangle", 0.2]);
const rattle = (start, n) => [start, 0.035, 900 - 110 * n, 180, "square", 0.07];
const SOUNDS = {
  die: () => [0, 0.07, 0.13, 0.22, 0.33].map(rattle),
  hop: (n) => [[0, 0.08, SCALE[n % 6], SCALE[n % 6] * 1.2, "sine", 0.2]],
  capture: () => [[0, 0.14, 220, 880, "square", 0.08], ...tune(0.09, 0.22, [659, 880, 1319])],
  captured: () => [[0, 0.45, 520, 130, "triangle", 0.22]],
  turn: () => tune(0.12, 0.25, [784, 1175]),
  home: () => tune(0.1, 0.3, [523, 659, 784, 1047]),
  win: () => [
    ...tune(0.13, 0.2, [523, 523, 659, 784, 659, 784]),
    ...[523, 659, 784, 1047].map((pitch) => [0.8, 0.9, pitch, pitch, "triangle", 0.12]),
  ],
};

class Sound {
  constructor() {
    this.isOn = !recall("localStorage", "muted");
    this.waiting = [];
    // Any tap counts, such as the one that takes a seat. The delay lets its action leave first.
    onEveryTap(() => setTimeout(() => this.wake()));
  }

  toggle() {
    this.isOn = !this.isOn;
    keep("localStorage", "muted", !this.isOn);
    if (!this.isOn) this.context?.close();
    this.context = null;
    this.wake();
    this.play("hop", 5);
  }

  wake() {
    if (!this.isOn || !window.AudioContext) return;
    this.context ??= Object.assign(new AudioContext(), { onstatechange: () => this.playWaiting() });
    if (this.context.state !== "running") this.context.resume().catch(() => {});
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.context?.suspend(), IDLE_MILLISECONDS);
  }

  play(name, count = 0) {
    if (!this.context || document.hidden) return;
    this.wake();
    this.waiting = SOUNDS[name](count);
    this.playWaiting();
  }

  // A context that is not running keeps every note that it is given, so only the last sound waits.
  playWaiting() {
    if (this.context?.state !== "running") return;
    for (const note of this.waiting.splice(0)) this.note(...note);
  }

  note(delay, length, pitch, lastPitch, wave, loudness) {
    const { context } = this;
    const start = context.currentTime + delay;
    const source = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context, { gain: 0 });
    source.frequency.setValueAtTime(pitch, start);
    source.frequency.exponentialRampToValueAtTime(lastPitch, start + length);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    source.connect(volume).connect(context.destination);
    source.onended = () => volume.disconnect();
    source.start(start);
    source.stop(start + length);
  }
}

export const sound = new Sound();
