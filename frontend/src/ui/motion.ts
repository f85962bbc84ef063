/** CSS animations are shortened everywhere by base.css; those run from script ask here. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function scrollBehaviour(): ScrollBehavior {
  return prefersReducedMotion() ? "instant" : "smooth";
}
