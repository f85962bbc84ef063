import type { SeatView } from "../../net/types.gen";
import { Axes } from "../../ui/Axes";
import { Icon } from "../../ui/Icon";
import { EMBLEMS } from "../../ui/pieces/Emblem";
import { spreadOut, ticksFor } from "./scale";
import { t } from "./texts/en.ftl";

const [WIDTH, HEIGHT] = [400, 260];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, 364, 12, 236];
const TOKEN = 10;

/** A line chart of each player's score over the course of the game. */
export function ScoreChart({ seats, course }: { seats: SeatView[]; course: number[][] }) {
  const ticks = ticksFor(course.flat());
  const [lowest, highest] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (stage: number) => LEFT + (stage / (course.length - 1)) * (RIGHT - LEFT);
  const y = (score = 0) => BOTTOM - ((score - lowest) / (highest - lowest)) * (BOTTOM - TOP);
  const ends = spreadOut(
    (course.at(-1) ?? []).map((score) => y(score)),
    2 * TOKEN + 1,
  );
  return (
    <svg class="course-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("chart")}>
      <Axes left={LEFT} right={RIGHT} ticks={ticks} y={y} ends={[t("start"), t("end")]} />
      {seats.map(({ colour }, seat) => (
        <g key={colour} data-colour={colour}>
          <polyline
            pathLength={1}
            points={course.map((scores, stage) => `${x(stage)},${y(scores[seat])}`).join(" ")}
          />
          <g class="course-token" transform={`translate(${RIGHT + TOKEN + 6} ${ends[seat]})`}>
            <circle r={TOKEN} />
            <Icon art={EMBLEMS[colour]} x={-7} y={-7} size={14} />
          </g>
        </g>
      ))}
    </svg>
  );
}
