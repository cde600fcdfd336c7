/** Quiet sounds, made on the spot. */

import { settings } from "../shared/settings.js";

/** Each note is a pitch in hertz, when it starts and how long it rings, in seconds. */
const SOUNDS = {
  card: [[170, 0, 0.07]],
  peg: [
    [740, 0, 0.04],
    [520, 0.09, 0.06],
  ],
  win: [
    [523, 0, 0.3],
    [659, 0.14, 0.3],
    [784, 0.28, 0.6],
  ],
};
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: VOLUME });
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
