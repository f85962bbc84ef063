import { useSignal } from "@preact/signals";
import { percent } from "../../i18n/format";
import type { Review, TableView } from "../../net/types.gen";
import { Emblem, SeatName } from "../../ui/pieces/Emblem";
import type { Point } from "../../ui/pieces/points";
import { t as endTexts } from "../end/texts/en.ftl";
import { openReplay } from "../replay/address";
import { clearestPoint, indexOf, useMarkSize } from "./chart-marks";
import { keptApart } from "./spacing";
import { t } from "./texts/en.ftl";
import "./chances.css";

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10 };

/**
 * A line chart of each player's chance of winning, with the costly decisions marked. The lines stretch with their
 * box. All else is HTML on top of them, and so keeps its size on a phone.
 */
export function ChancesChart({ table, review }: { table: TableView; review: Review }) {
  const { course, decisions } = review;
  const last = course.length - 1;
  const pointed = useSignal<number | null>(null);
  const shown = pointed.value ?? last;
  const within = (index: number) => Math.min(last, Math.max(0, index));
  const x = (index: number) => (100 * index) / last;
  const y = (index: number, seat: number) => 100 * (1 - (course[index]?.chances[seat] ?? 0));
  const pointAt = (index: number, seat: number) => ({ x: x(index), y: y(index, seat) });
  const { plot, size } = useMarkSize();
  const marked = decisions.map((decision) => pointAt(indexOf(review, decision), decision.seat));
  const emblems = table.seats.map((_, seat) => pointAt(clearestPoint(review, seat, size), seat));
  const places = keptApart([...marked, ...emblems], size);
  const open = (index: number) => openReplay(table.code, { at: course[index]?.version });
  const chanceOf = (seat: number) => percent(course[shown]?.chances[seat] ?? 0);

  function under({ clientX, currentTarget }: MouseEvent): number {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return within(Math.round(((clientX - left) / width) * last));
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ...KEYS, Home: -last, End: last }[event.key];
    if (event.key === "Enter") open(shown);
    if (step === undefined) return;
    event.preventDefault();
    pointed.value = within(shown + step);
  }

  return (
    <div class="chances">
      <div ref={plot} class="chances-plot">
        {TICKS.map((tick) => (
          <span key={tick} class="chances-tick" style={{ bottom: `${100 * tick}%` }} aria-hidden="true">
            <span>{percent(tick)}</span>
          </span>
        ))}
        <div
          class="chances-lines"
          role="slider"
          tabIndex={0}
          aria-label={t("chart")}
          aria-valuemin={0}
          aria-valuemax={last}
          aria-valuenow={shown}
          aria-valuetext={table.seats.map(({ name }, seat) => `${name} ${chanceOf(seat)}`).join(", ")}
          onPointerMove={(event) => (pointed.value = under(event))}
          onPointerLeave={() => (pointed.value = null)}
          onBlur={() => (pointed.value = null)}
          onClick={(event) => open(under(event))}
          onKeyDown={onKeyDown}
        >
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {table.seats.map(({ colour }, seat) => (
              <polyline
                key={colour}
                data-colour={colour}
                points={course.map((_, index) => `${x(index)},${y(index, seat)}`).join(" ")}
              />
            ))}
            {marked.map((from, index) => (
              <line key={index} x1={from.x} y1={from.y} x2={places[index]?.x} y2={places[index]?.y} />
            ))}
          </svg>
          {pointed.value !== null && <span class="chances-cursor" style={{ left: `${x(shown)}%` }} />}
          {table.seats.map(({ colour }, seat) => (
            <span
              key={colour}
              class="chances-token"
              style={styleAt(pointed.value === null ? places[marked.length + seat] : pointAt(shown, seat))}
            >
              <Emblem colour={colour} />
            </span>
          ))}
        </div>
        {decisions.map((decision, index) => {
          const { seat, version } = decision;
          const rank = decisions.filter((each) => each.seat === seat).indexOf(decision) + 1;
          const label = t("mark", { name: table.seats[seat]?.name ?? "", rank });
          return (
            <button
              key={version}
              type="button"
              class="chances-mark"
              style={styleAt(places[index])}
              data-colour={table.seats[seat]?.colour}
              aria-label={label}
              title={label}
              onClick={() => openReplay(table.code, { at: version, perspective: seat })}
            >
              <span class="review-rank">{rank}</span>
            </button>
          );
        })}
      </div>
      <div class="chances-axis hint">
        <span>{endTexts("start")}</span>
        <span>{t("tapHint")}</span>
        <span>{endTexts("end")}</span>
      </div>
      <ul class="chances-legend">
        {table.seats.map((occupant, seat) => (
          <li key={occupant.colour}>
            <SeatName seat={occupant} />
            <span>{pointed.value !== null && chanceOf(seat)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function styleAt(point?: Point) {
  return point && { left: `${point.x}%`, top: `${point.y}%` };
}
