import { partsOfDate } from "../../../i18n/format";
import type { RatingCourse } from "../../../net/types.gen";
import { Axes } from "../../../ui/Axes";
import { t } from "./texts/en.ftl";

const [WIDTH, HEIGHT] = [340, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 332, 10, 106];
const STEP = 50;

const day = (moment: number) => partsOfDate(moment, { dateStyle: "medium" });

/** A line through a rating after each game. Games are evenly spaced, since a night has several and a summer none. */
export function RatingChart({ course }: Pick<RatingCourse, "course">) {
  const [first, last] = [course[0], course.at(-1)];
  if (!first || !last || course.length < 2) return null;
  const ratings = course.map(([, rating]) => rating);
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const [low, high] = [Math.floor(least / STEP) * STEP, (Math.floor(most / STEP) + 1) * STEP];
  const ticks = [low, (low + high) / 2, high];
  const x = (index: number) => LEFT + (index / (course.length - 1)) * (RIGHT - LEFT);
  const y = (rating: number) => BOTTOM - ((rating - low) / (high - low)) * (BOTTOM - TOP);
  const label = t("chart", {
    first: first[1],
    from: day(first[0]),
    last: last[1],
    to: day(last[0]),
    least,
    most,
  });
  return (
    <svg class="rating-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <Axes left={LEFT} right={RIGHT} ticks={ticks} y={y} ends={[day(first[0]), day(last[0])]} />
      <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
      <circle cx={RIGHT} cy={y(last[1])} r={4} />
    </svg>
  );
}
