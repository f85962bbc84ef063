/** The page's audio output, and its settings. */

import { signal } from "@preact/signals";
import { onStoredElsewhere, recall, remember } from "../../storage/storage";

const LATEST_MS = 1500;
const SUSPEND_AFTER_MS = 4000;
const USUAL_VOLUME = 0.6;

const read = () => ({
  chime: recall("sound") !== "off",
  pieces: recall("piece-sounds") !== "off",
  volume: Math.min(1, Number(recall("volume") ?? USUAL_VOLUME) || 0),
});

/** `chime` is for the player's turn, and `pieces` for what happens on the board. `volume` is from 0 to 1. */
export const soundSettings = signal(read());

let audio: AudioContext | undefined;
let suspendTimer: ReturnType<typeof setTimeout> | undefined;

onStoredElsewhere(() => (soundSettings.value = read()));

export function chooseSound(change: Partial<typeof soundSettings.value>): void {
  soundSettings.value = { ...soundSettings.peek(), ...change };
  const { chime, pieces, volume } = soundSettings.peek();
  remember("sound", chime ? "on" : "off");
  remember("piece-sounds", pieces ? "on" : "off");
  remember("volume", String(volume));
}

/** Call it during a tap. Safari lets a page make sound only if its audio first ran during one. */
export function unlockSound(): void {
  if (!audio) void wake();
}

/** Gives `draw` the node to play into, unless the browser holds sound back until it would be out of date. */
export async function withOutput(draw: (output: AudioNode) => void): Promise<void> {
  const asked = performance.now();
  const context = await wake();
  if (!context || performance.now() - asked > LATEST_MS) return;
  const output = new GainNode(context, { gain: (soundSettings.peek().volume / USUAL_VOLUME) ** 2 });
  output.connect(context.destination);
  draw(output);
}

/** Resumes the audio context, and suspends it again later, because running audio drains the battery. */
async function wake(): Promise<AudioContext | null> {
  const { chime, pieces } = soundSettings.peek();
  if (!(chime || pieces) || !globalThis.AudioContext) return null;
  audio ??= new AudioContext();
  const context = audio;
  clearTimeout(suspendTimer);
  try {
    await context.resume();
  } catch {
    return null;
  }
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => void context.suspend(), SUSPEND_AFTER_MS);
  return context;
}
