/** Whether the user wants less motion. Scripted animations ask here; base.css shortens those in CSS. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function scrollBehaviour(): ScrollBehavior {
  return prefersReducedMotion() ? "instant" : "smooth";
}
