/** The sound that tells a player that it is their turn, synthesised with Web Audio. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { recall, remember } from "../storage/storage";

/** Two plucked strings, a fourth apart: pitch in hertz, and when it starts in seconds. */
const NOTES = [
  [587.33, 0],
  [783.99, 0.13],
] as const;
const PARTIALS = [0.16, 0.05, 0.015];
const RING_SECONDS = 0.9;
const LATEST_MS = 1500;

export const soundOn = signal(recall("sound") !== "off");
let audio: AudioContext | undefined;
let suspendTimer: ReturnType<typeof setTimeout> | undefined;

addEventListener("storage", () => {
  soundOn.value = recall("sound") !== "off";
});

export function chooseSound(on: boolean): void {
  soundOn.value = on;
  remember("sound", on ? "on" : "off");
  void chime();
}

/** Chimes whenever `awaited` gains a member. The first list after null makes no sound. */
export function useChime(awaited: string[] | null): void {
  const known = useRef(awaited);
  useEffect(() => {
    const before = known.current;
    known.current = awaited;
    if (before && awaited?.some((each) => !before.includes(each))) void chime();
  }, [awaited?.join()]);
  useEffect(() => {
    // Safari lets a page make sound only if its audio first ran during a tap.
    const unlock = () => audio || void wake();
    addEventListener("click", unlock);
    return () => removeEventListener("click", unlock);
  }, []);
}

async function chime(): Promise<void> {
  const asked = performance.now();
  const context = await wake();
  // A browser holds sound back until the page is touched, and by then the chime would be out of date.
  if (!context || performance.now() - asked > LATEST_MS) return;
  for (const [pitch, delay] of NOTES)
    for (const [index, loudness] of PARTIALS.entries())
      pluck(context, pitch * (index + 1), loudness, context.currentTime + delay);
}

/** Resumes the audio context, and suspends it again later, because running audio drains the battery. */
async function wake(): Promise<AudioContext | null> {
  if (!soundOn.value || !globalThis.AudioContext) return null;
  audio ??= new AudioContext();
  const context = audio;
  clearTimeout(suspendTimer);
  try {
    await context.resume();
  } catch {
    return null;
  }
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => void context.suspend(), 2000 * RING_SECONDS);
  return context;
}

function pluck(context: AudioContext, frequency: number, loudness: number, at: number): void {
  const string = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(loudness, at + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + RING_SECONDS);
  string.connect(volume).connect(context.destination);
  string.start(at);
  string.stop(at + RING_SECONDS);
}
