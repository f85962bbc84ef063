/** The sounds of what happens on a board. All are synthesised. */

import { soundSettings, withOutput } from "./output";
import { noise, pluck, tone } from "./synthesis";

const varied = (pitch: number) => pitch * (0.9 + Math.random() / 5);

function knock(output: AudioNode, pitch: number, at: number, loudness: number): void {
  tone(output, pitch, { at, length: 0.09, loudness, fallsTo: pitch * 0.6 });
  noise(output, pitch * 5, { at, length: 0.03, loudness: loudness * 1.2, focus: 2 });
}

const SOUNDS = {
  dice(output, at) {
    for (const [bounce, after] of [0, 0.05, 0.12, 0.16, 0.24, 0.29, 0.37].entries())
      noise(output, varied(2400), { at: at + after, length: 0.04, loudness: 0.7 - bounce * 0.07, focus: 7 });
  },
  piece: (output, at) => knock(output, varied(330), at, 0.16),
  card: (output, at) => noise(output, 3600, { at, length: 0.17, loudness: 0.13, attack: 0.06, focus: 0.8 }),
  coins(output, at) {
    for (const after of [0, 0.07, 0.16]) {
      const pitch = varied(3100);
      for (const overtone of [1, 1.51])
        tone(output, pitch * overtone, { at: at + after, length: 0.22, loudness: 0.03 });
    }
  },
  building(output, at) {
    for (const [blow, pitch] of [210, 235, 150].entries()) knock(output, pitch, at + blow * 0.12, 0.2);
  },
  aye(output, at) {
    pluck(output, 392, at, 0.07);
    pluck(output, 523.25, at + 0.09, 0.07);
  },
  nay(output, at) {
    pluck(output, 311.13, at, 0.07);
    pluck(output, 233.08, at + 0.11, 0.07);
  },
  crash(output, at) {
    noise(output, 1500, { at, length: 0.08, loudness: 0.4, focus: 2 });
    noise(output, 260, { at: at + 0.04, length: 0.6, loudness: 0.5 });
  },
  splash(output, at) {
    tone(output, 260, { at, length: 0.13, loudness: 0.12, fallsTo: 820 });
    noise(output, 1800, { at: at + 0.05, length: 0.25, loudness: 0.07 });
  },
  fight(output, at) {
    for (const beat of [0, 0.25, 0.5, 0.62])
      tone(output, 130, { at: at + beat, length: 0.25, loudness: 0.25, fallsTo: 55 });
    for (const pitch of [146.83, 220])
      tone(output, pitch, { at: at + 0.7, length: 1, loudness: 0.07, attack: 0.2, wave: "triangle" });
  },
  triumph(output, at) {
    for (const [note, pitch] of [392, 493.88, 587.33, 783.99].entries())
      pluck(output, pitch, at + note * 0.11, 0.1);
    for (const pitch of [392, 587.33, 987.77]) pluck(output, pitch, at + 0.55, 0.07);
  },
} satisfies Record<string, (output: AudioNode, at: number) => void>;

export type Sound = keyof typeof SOUNDS;

/** A tab that is hidden stays silent. */
export function playSound(sound: Sound, afterMs = 0): void {
  if (soundSettings.peek().pieces && !document.hidden)
    void withOutput((output) => SOUNDS[sound](output, afterMs / 1000));
}
