/** What flies and sounds for each move. */

import type { Cue, Step } from "../../table/animation/cues";
import { Icon } from "../../ui/Icon";
import { ART } from "./art";
import { CaesarToken, Senator, Token } from "./pieces/pieces";
import type { Stage } from "./state/stage";
import { amountIn } from "./state/terms";
import type { GameEvent, Types } from "./types.gen";

export function cues(stage: Stage, step: Step<Types>): Cue[] {
  return step.events.flatMap((event) => cuesOf(stage, step, event));
}

function cuesOf({ layout, components }: Stage, { before, after }: Step<Types>, event: GameEvent): Cue[] {
  const heldBy = (seat: number, place: string) => [
    ...(seat === after.you.seat ? [place] : []),
    `seat/${seat}`,
  ];
  /** The seat in a committee that this move filled or emptied. */
  function bench(committee: string): string {
    const [old, now] = [before.game.committees[committee], after.game.committees[committee]];
    return `bench/${committee}/${now?.findIndex((seat, index) => seat !== old?.[index])}`;
  }
  function senator(seat: number, from: string | string[], to: string | string[], fills = true): Cue[] {
    const colour = after.table.seats[seat]?.colour;
    return colour
      ? [{ flight: { piece: <Senator colour={colour} />, from, to, fills } }, { beat: 3, sound: "piece" }]
      : [];
  }

  switch (event.type) {
    case "entered":
      return senator(event.seat, heldBy(event.seat, "reserve"), bench(event.committee));
    case "recalled":
      return senator(event.seat, bench(event.committee), heldBy(event.seat, "reserve"), false);
    case "advanced": {
      const { start, end } = layout.path(event.path);
      const won = event.laurel && {
        piece: <Token {...event.laurel} />,
        from: `space/${event.path}`,
        to: heldBy(event.seat, "purse"),
      };
      const reward = <Token value={components.rewards.value} />;
      return [
        ...senator(event.seat, bench(start), bench(end)),
        ...(won ? [{ beat: 2, sound: "coins" as const, flight: won }] : []),
        ...event.rewarded.map((seat) => ({
          beat: 3,
          flight: { piece: reward, from: "rewards", to: heldBy(seat, "purse") },
        })),
      ];
    }
    case "caesar_moved":
      return [
        { flight: { piece: <CaesarToken />, from: "caesar", to: "caesar", fills: true } },
        { beat: 3, sound: "piece" },
      ];
    case "paid": {
      const piece = (
        <span class="flying-amount">
          <Icon art={ART.laurels} /> {event.laurels}
        </span>
      );
      return [
        {
          beat: 3,
          sound: "coins",
          flight: { piece, from: heldBy(event.payer, "purse"), to: heldBy(event.payee, "purse") },
        },
      ];
    }
    case "offered": {
      const { author, to, give, take } = event.offer;
      const laurels = amountIn(give, "pay") || amountIn(take, "pay");
      const piece = (
        <span class="flying-amount">
          <Icon art={ART.offer} /> {laurels || null}
        </span>
      );
      return [{ sound: "card", flight: { piece, from: `seat/${author}`, to: `seat/${to}` } }];
    }
    case "offer_closed":
      return event.fate === "accepted"
        ? [{ sound: "aye" }]
        : event.fate === "declined"
          ? [{ sound: "nay" }]
          : [];
    case "motion_declined":
      return [{ sound: "nay" }];
    case "promised":
      return event.promise.standing === "broken" ? [{ beat: 3, sound: "crash" }] : [];
    default:
      return [];
  }
}
