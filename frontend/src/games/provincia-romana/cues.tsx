/** What flies and sounds for each move. */

import type { Cue, Step, Where } from "../../table/animation/cues";
import { Back, Card, Picture } from "./cards/Card";
import { keysOf } from "./city/sites";
import { isEmpty } from "./pieces/amounts";
import { Chips } from "./pieces/Chips";
import type { Stage } from "./state/stage";
import type { Amounts } from "./types";
import type { GameEvent, Types } from "./types.gen";

const SUPPLY = ["supply", "centre", "track"];
const stockPlaces = (seat: number) => [`stock/${seat}`, `summary/${seat}`, `seat/${seat}`];

function goods(amounts: Amounts, from: Where, to: Where, beat: number): Cue[] {
  if (isEmpty(amounts)) return [];
  const piece = (
    <span class="flying-amount">
      <Chips of={amounts} />
    </span>
  );
  return [{ beat, sound: amounts.gold ? "coins" : "piece", flight: { piece, from, to } }];
}

const paying = (seat: number, paid: Amounts) => goods(paid, stockPlaces(seat), SUPPLY, 0);
const gaining = (seat: number, gained: Amounts, from: Where = SUPPLY) =>
  goods(gained, from, stockPlaces(seat), 1);

export function cues(stage: Stage, step: Step<Types>): Cue[] {
  const all = step.events.flatMap((event) => cuesOf(stage, step, event));
  // A fight's scene covers the places between which things would fly.
  return step.events.some(({ type }) => type === "fought") ? all.filter(({ flight }) => !flight) : all;
}

function cuesOf({ cardIndex }: Stage, { before, after }: Step<Types>, event: GameEvent): Cue[] {
  const isOwn = "seat" in event && event.seat === after.you.seat;
  const hand = (seat: number, card: string) => [...(isOwn ? [`hand/${card}`] : []), `seat/${seat}`];
  switch (event.type) {
    case "pile_chosen":
      return [{ sound: "card" }];
    case "picked": {
      if (event.deck === "opes") return [];
      const piece = event.card ? <Card face={cardIndex.face(event.card)} /> : <Back deck={event.deck} />;
      const to = isOwn ? [`hand/${event.card}`, "hand", `seat/${event.seat}`] : `seat/${event.seat}`;
      return [{ sound: "card", flight: { piece, from: slotTaken(before, after, event), to } }];
    }
    case "produced":
      return gaining(event.seat, event.gained, slotTaken(before, after, event));
    case "built": {
      const { seat, card } = event;
      const [face, buildings] = [cardIndex.face(card), after.game.cities[seat]?.buildings ?? []];
      const key = keysOf(buildings)[buildings.findLastIndex((each) => each.card === card)];
      const sites = [`site/${seat}/${key}`, `skyline/${seat}/${key}`, `seat/${seat}`];
      const piece = face.deck === "buildings" && (
        <span class="pr-flying-building">
          <Picture face={face} />
        </span>
      );
      const flight = { piece, from: hand(seat, card), to: isOwn ? sites : sites.slice(1), fills: true };
      return [
        { flight },
        { beat: 3, sound: "building" },
        ...paying(seat, event.paid),
        ...gaining(seat, event.gained),
      ];
    }
    case "invoked":
    case "protected": {
      const target = "target" in event ? event.target : null;
      const to = target === null ? [`city/${event.seat}`, "centre"] : [`city/${target}`, `seat/${target}`];
      const flight = {
        piece: <Card face={cardIndex.face(event.card)} />,
        from: hand(event.seat, event.card),
        to,
      };
      const gained =
        "gained" in event
          ? gaining(event.seat, event.gained, target === null ? SUPPLY : stockPlaces(target))
          : [];
      return [{ sound: "card", flight }, ...paying(event.seat, event.paid), ...gained];
    }
    case "bought":
      return [...paying(event.seat, event.paid), ...gaining(event.seat, event.gained)];
    case "activated":
    case "earned":
      return gaining(event.seat, event.gained, [`city/${event.seat}`, ...SUPPLY]);
    case "penalised":
      return event.penalty.type === "forfeit" ? paying(event.seat, event.penalty.amounts) : [];
    case "discarded":
      return [
        {
          sound: "card",
          flight: {
            piece: <Back deck="buildings" />,
            from: [...(isOwn ? ["hand"] : []), `seat/${event.seat}`],
            to: SUPPLY,
          },
        },
      ];
    case "fought":
      return [{ sound: "fight" }];
    case "destroyed":
      return [{ beat: 2, sound: "crash" }];
    default:
      return [];
  }
}

/** The deal is gone once its last card is taken, so that card is then found by its face. */
function slotTaken(
  before: Step<Types>["before"],
  after: Step<Types>["after"],
  { seat, card }: { seat: number; card: string | null },
): Where {
  const [old, now] = [before.game.phase, after.game.phase];
  if (old.type !== "picking") return SUPPLY;
  const free = old.slots.flatMap(({ taker }, slot) => (taker === null ? [slot] : []));
  const isTaken = (slot: number) => now.type === "picking" && now.slots[slot]?.taker === seat;
  const slot = free.find(isTaken) ?? free.find((each) => old.slots[each]?.card === card) ?? free.at(-1);
  return [`slot/${slot}`, "centre"];
}
