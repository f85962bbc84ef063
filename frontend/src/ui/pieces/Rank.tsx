/** The number on a piece that the viewer has ranked in their plan. */

import { t } from "../texts/en.ftl";
import type { Point } from "./points";
import "./rank.css";

/** In the corner of the nearest positioned element. */
export function Rank({ n }: { n: number | undefined }) {
  if (n === undefined) return null;
  return (
    <span class="rank-badge" role="img" aria-label={t("rank", { n })}>
      {n}
    </span>
  );
}

/** The same in SVG. */
export function RankMark({ n, at }: { n: number | undefined; at: Point }) {
  if (n === undefined) return null;
  return (
    <g class="rank-mark" transform={`translate(${at.x} ${at.y})`}>
      <circle r={16} />
      <text y={7}>{n}</text>
    </g>
  );
}
