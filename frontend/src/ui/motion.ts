/** How fast pieces move, as the player has chosen or their system says. */

import { signal } from "@preact/signals";
import { recall, remember } from "../storage/storage";

export const MOTIONS = ["normal", "fast", "off"] as const;
type Motion = (typeof MOTIONS)[number];

export const motion = signal<Motion>(MOTIONS.find((each) => each === recall("motion")) ?? "normal");

export function chooseMotion(chosen: Motion): void {
  motion.value = chosen;
  remember("motion", chosen);
}

/** Whether the user wants less motion. This is for scripted animations, and base.css shortens those in CSS. */
function prefersReducedMotion(): boolean {
  return motion.peek() === "off" || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** What the length of a scripted animation is multiplied by. */
export function timeScale(): number {
  return prefersReducedMotion() ? 0 : motion.peek() === "fast" ? 0.5 : 1;
}

export function scrollBehaviour(): ScrollBehavior {
  return prefersReducedMotion() ? "instant" : "smooth";
}
