import type { ComponentChildren as Node } from "preact";
import { count, listOf } from "../../i18n/format";
import { translated } from "../../i18n/language";
import type { SeatView } from "../../net/types.gen";
import type { PlayState } from "../../table/game";
import { prospect } from "./buildings/Interior";
import { ranked } from "./buildings/ranked";
import { cardName } from "./pieces/card-texts";
import { Dice } from "./pieces/Die";
import { patricianName, provinceName } from "./pieces/tiles";
import { t } from "./texts";
import type { Types } from "./types";
import type { Action, Place, Placement, Preview } from "./types.gen";

const says = translated({
  en: {
    place: (dice: Node, inside: string) => ["Place ", dice, ` ${inside}`],
    reroll: (dice: Node) => ["Reroll ", dice],
    take: (name: string) => `Take ${name}`,
    expense: (left: string) => `It costs a chip, and leaves you ${left}.`,
    gain: (points: number) =>
      points > 0 ? `It adds ${points} to your score now.` : "It adds nothing to your score yet.",
    motives: {
      score: "in points and chips",
      housing: "for housing patricians later",
      dice: "in dice and turns left this round",
      temple: "in the Temple",
      senate: "in the contest for Senate cards",
      castrum: "in the contest for provinces",
      forum: "in the contest for patricians",
    },
  },
  de: {
    place: (dice, inside) => [dice, ` ${inside} platzieren`],
    reroll: (dice) => [dice, " neu würfeln"],
    take: (name) => `${name} nehmen`,
    expense: (left) => `Das kostet einen Chip, danach hast du ${left}.`,
    gain: (points) =>
      points > 0
        ? `Das bringt dir sofort ${count(points, "Punkt", "Punkte")}.`
        : "Das bringt dir noch keine Punkte.",
    motives: {
      score: "nach Punkten und Chips",
      housing: "beim späteren Unterbringen von Patriziern",
      dice: "bei den übrigen Würfeln und Zügen",
      temple: "im Tempel",
      senate: "im Kampf um die Senatskarten",
      castrum: "im Kampf um die Provinzen",
      forum: "im Kampf um die Patrizier",
    },
  },
});

export function wordAction(action: Action, state: PlayState<Types>): Node {
  if ("slot" in action) return says().take(prizeName(action, state) ?? t().categories.senate);
  const { phase } = state.game;
  const colour = "seat" in phase ? state.table.seats[phase.seat]?.colour : undefined;
  const dice = <Dice colour={colour} faces={action.dice} />;
  return action.type === "place" ? says().place(dice, t().inside[action.building]) : says().reroll(dice);
}

/** What an action takes, if anything. */
export function prizeName(action: Action | null, { game, you }: PlayState<Types>): string | undefined {
  const card = action?.type === "take_card" && you.private?.offer[action.slot];
  const province = action?.type === "take_province" && game.provinces[action.slot];
  const patrician = action?.type === "take_patrician" && game.patricians[action.slot];
  if (card) return cardName(card);
  if (province) return provinceName(province);
  return patrician ? patricianName(patrician) : undefined;
}

export function wordGain(action: Action, preview: Preview, { table }: PlayState<Types>): Node {
  if (preview.type === "gain") return says().gain(preview.points);
  if (preview.type === "expense") return says().expense(t().chips(preview.chips_left));
  return action.type === "place" ? wordPlacement(action, preview, table.seats) : null;
}

export function wordPlacement(plan: Place, outcome: Placement, seats: SeatView[]): Node {
  const { standings, places, pushed_out, tiles_drawn, starts_last_lap } = outcome;
  const own = standings.map(ranked)[places[0] ?? -1];
  const pushed = pushed_out.map(({ seat, dice }, index) => (
    <Dice key={index} colour={seats[seat]?.colour} faces={dice} />
  ));
  const sentences = [
    own && t().rank(listOf(places.map((place) => place + 1)).join("")),
    tiles_drawn > 0 && t().draws(tiles_drawn),
    own ? prospect(plan.building, own) : t().prize(plan.dice.length).latrine,
    own && own.wins > own.dice.length && t().loneDie,
    pushed.length > 0 && t().pushesOut(listOf(pushed)),
    starts_last_lap && t().startsLastLap,
  ];
  return sentences.filter(Boolean).flatMap((sentence) => [sentence, " "]);
}

export const motives = () => says().motives;
