/** The drawings of the map's scenery, each around 0, 0. */

import type { ComponentChildren } from "preact";
import type { Kind } from "./scenery";

export const SYMBOLS: Record<Kind, ComponentChildren> = {
  mountain: (
    <>
      <path class="ce-rock" d="M-16 8L-3-13l5 7 3-3L16 8z" />
      <path class="ce-rock-shade" d="M-3-13l5 7 3-3L16 8H1l-4-9 2-5z" />
      <path class="ce-snow" d="M-3-13l-5 8 4-1 2 2 2-5z" />
    </>
  ),
  firs: <path class="ce-leaves" d="M-13 6l5-15 5 15zM-5 9l6-19L7 9zM5 5l4-12 5 12z" />,
  grove: (
    <>
      <path class="ce-stem" d="M-6 2v6M5 0v6" />
      <path class="ce-leaves" d="M-6-7a5.5 5.5 0 1 0 .1 0zM5-10a6 6 0 1 0 .1 0z" />
    </>
  ),
  hills: <path class="ce-stem" d="M-14 5q7-14 15 0M-2 1q8-13 16 3" />,
  dunes: <path class="ce-sand" d="M-15 3q9-9 16-4 5 4 12 4M-5 9q7-6 12-3t9 2" />,
  palms: (
    <>
      <path class="ce-stem" d="M-1 9q3-7 1-14" />
      <path
        class="ce-leaves"
        d="M0-5q-8-3-11 4 0-10 10-6-2-5-7-5 7-3 9 4 4-6 9-2-5 0-7 3 9 0 8 8-4-6-11-6z"
      />
    </>
  ),
  waves: <path class="ce-waves" d="M-12 0q4 3 6-2 3 5 6 0 3 5 7 1M-4 6q4 3 6-2 3 5 7 1" />,
};
