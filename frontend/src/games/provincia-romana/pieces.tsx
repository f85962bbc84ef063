/** Goods, track steps and combat tokens, as they appear on cards and in sentences. */

import type { SeatView } from "../../net/types.gen";
import { EMBLEMS } from "../../ui/Emblem";
import { Icon } from "../../ui/Icon";
import { ART, MEASURES } from "./art";
import { t } from "./texts";
import type { Measure, Measures, Penalty } from "./types";
import type { Token } from "./types.gen";
import "./pieces.css";

export const MATERIALS = ["clay", "wood", "stone"] as const;
export const GOODS = [...MATERIALS, "gold"] as const;
const ORDER: Measure[] = [...GOODS, "morale", "defence", "military", "strength", "prestige"];

export function figure(value: number, signed = false): string {
  return value < 0 ? `−${-value}` : `${signed && value > 0 ? "+" : ""}${value}`;
}

function entries(amounts: Measures): [Measure, number][] {
  return ORDER.flatMap((measure) => (amounts[measure] ? [[measure, amounts[measure]]] : []));
}

export function isEmpty(amounts: Measures): boolean {
  return entries(amounts).length === 0;
}

export function mixOf(materials: readonly Measure[]): Measures {
  const mix: Measures = {};
  for (const material of materials) mix[material] = (mix[material] ?? 0) + 1;
  return mix;
}

/** "2 wood and 1 gold". */
export function inWords(amounts: Measures): string {
  return t().and(entries(amounts).map(([measure, value]) => `${value} ${t().measures[measure]}`));
}

/** `value` is a number, or a range such as "4–6". */
export function Chip({ of, value, signed }: { of: Measure; value: number | string; signed?: boolean }) {
  const text = typeof value === "number" ? figure(value, signed) : value;
  return (
    <span class="pr-chip" data-measure={of} role="img" aria-label={`${text} ${t().measures[of]}`}>
      <Disc of={of} />
      <b>{text}</b>
    </span>
  );
}

export function Disc({ of }: { of: Measure }) {
  return (
    <span class="pr-disc" data-measure={of}>
      <Icon art={MEASURES[of]} size="76%" />
    </span>
  );
}

/** `sign` shows the amounts as gains (1) or losses (-1). */
export function Chips({ of, sign }: { of: Measures; sign?: 1 | -1 }) {
  return (
    <span class="pr-chips">
      {entries(of).map(([measure, value]) => (
        <Chip key={measure} of={measure} value={value * (sign ?? 1)} signed={sign !== undefined} />
      ))}
    </span>
  );
}

export function PenaltyMark({ penalty }: { penalty: Penalty }) {
  if (penalty.type === "forfeit") return <Chips of={penalty.amounts} sign={-1} />;
  if (penalty.type === "disgrace") return <Chip of="prestige" value={-penalty.prestige} />;
  return (
    <span class="pr-ruin" data-category={penalty.category}>
      <Icon art={ART.ruin} /> {t().ruins[penalty.category]}
    </span>
  );
}

export function CombatToken({ token, seats }: { token: Token; seats: SeatView[] }) {
  const seat = seats[token.colour];
  if (!seat) return null;
  const value = figure(token.value, true);
  return (
    <span class="pr-token" data-colour={seat.colour} role="img" aria-label={t().tokenFor(value, seat.name)}>
      <Icon art={EMBLEMS[seat.colour]} size="42%" />
      <b>{value}</b>
    </span>
  );
}
