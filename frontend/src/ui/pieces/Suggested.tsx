/** How every board marks a suggested move: turquoise and dashed, where one's own choice is gold. */

import bulb from "icon:lucide/lightbulb";
import { Icon } from "../Icon";
import { scrollBehaviour } from "../motion";
import type { Point } from "./points";
import "./suggested.css";

function bringIntoSight(element: Element | null) {
  element?.scrollIntoView({ block: "nearest", behavior: scrollBehaviour() });
}

/** The props of an HTML element that may be part of the suggested move. */
export function suggestedIf(suggested: boolean) {
  return suggested ? { "data-suggested": "", ref: bringIntoSight } : {};
}

/** In SVG: a path that the suggested move takes. */
export function SuggestedTrail({ d }: { d: string }) {
  return (
    <g class="suggested-shape" data-suggested>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

type SpotProps = { at: Point; width: number; height?: number; rounding?: number };

/** In SVG: the place where the suggested move ends. It is a circle unless it is given a shape. */
export function SuggestedSpot({ at, width, height = width, rounding = width / 2 }: SpotProps) {
  const box = { x: -width / 2, y: -height / 2, width, height, rx: rounding };
  const inset = rounding * (1 - Math.SQRT1_2);
  return (
    <g class="suggested-shape" data-suggested transform={`translate(${at.x} ${at.y})`}>
      <rect {...box} />
      <rect {...box} />
      <g class="suggested-badge" transform={`translate(${box.x + inset} ${box.y + inset})`}>
        <circle r={13} />
        <Icon art={bulb} size={18} x={-9} y={-9} />
      </g>
    </g>
  );
}
