import type { ComponentChildren as Node } from "preact";
import { count, joined, listOf } from "../../i18n/format";
import { translated } from "../../i18n/language";
import type { SeatView } from "../../net/types.gen";
import type { PlayState } from "../../table/game";
import { ownGroup, prospect } from "./buildings/ranked";
import { cardName } from "./pieces/card-texts";
import { Dice } from "./pieces/Die";
import { aPatrician, aProvince, facesInWords } from "./pieces/names";
import { t } from "./texts";
import type { Types } from "./types";
import type { Action, Place, Placement, Preview } from "./types.gen";

const says = translated({
  en: {
    place: (dice: Node, inside: string) => ["Place ", dice, ` ${inside}`],
    reroll: (dice: Node) => ["Reroll ", dice],
    take: (prize: string) => `Take ${prize}`,
    card: (name: string) => `the card ${name}`,
    someCard: "a Senate card",
    expense: (left: string) => `It costs a chip, and leaves you ${left}.`,
    gain: (points: number) =>
      points
        ? `It ${points > 0 ? "adds" : "costs"} ${count(Math.abs(points), "point", "points")} now.`
        : "It adds nothing to your score yet.",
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
    take: (prize) => `${prize.charAt(0).toUpperCase()}${prize.slice(1)} nehmen`,
    card: (name) => `die Karte ${name}`,
    someCard: "eine Senatskarte",
    expense: (left) => `Das kostet einen Chip, danach hast du ${left}.`,
    gain: (points) =>
      points
        ? `Das ${points > 0 ? "bringt dir" : "kostet dich"} sofort ${count(Math.abs(points), "Punkt", "Punkte")}.`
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
  if ("slot" in action) return says().take(prizeName(action, state) ?? says().someCard);
  const { phase } = state.game;
  const colour = "seat" in phase ? state.table.seats[phase.seat]?.colour : undefined;
  const dice = <Dice colour={colour} faces={action.dice} />;
  return action.type === "place" ? says().place(dice, t().inside[action.building]) : says().reroll(dice);
}

/** What an action takes, if anything. */
export function prizeName(
  action: Action | null,
  { components, game, you }: PlayState<Types>,
): string | undefined {
  const card = action?.type === "take_card" && you.private?.offer[action.slot];
  const province = action?.type === "take_province" && game.provinces[action.slot];
  const patrician = action?.type === "take_patrician" && game.patricians[action.slot];
  if (card) return says().card(cardName(components, card));
  if (province) return aProvince(province);
  return patrician ? aPatrician(patrician) : undefined;
}

/** The name of a control that makes this placement. */
export function namePlacement({ dice, building }: Place): string {
  return says().place(facesInWords(dice), t().inside[building]).join("");
}

/** The name of a control that takes a prize, with what that adds to the score once it is known. */
export function nameTake(take: Action, gain: number | null, state: PlayState<Types>): string {
  return `${wordAction(take, state)}. ${gain === null ? "" : says().gain(gain)}`.trim();
}

export function wordGain(action: Action, preview: Preview, { table }: PlayState<Types>): Node {
  if (preview.type === "gain") return says().gain(preview.points);
  if (preview.type === "expense") return says().expense(t().chips(preview.chips_left));
  return action.type === "place" ? wordPlacement(action, preview, table.seats) : null;
}

export function wordPlacement(plan: Place, outcome: Placement, seats: SeatView[]): Node {
  const { places, pushed_out, tiles_drawn, starts_last_lap } = outcome;
  const own = ownGroup(outcome);
  const pushed = pushed_out.map(({ seat, dice }, index) => (
    <span key={index}>
      <Dice colour={seats[seat]?.colour} faces={dice} />
      <span class="visually-hidden">
        {" "}
        (<bdi>{seats[seat]?.name}</bdi>)
      </span>
    </span>
  ));
  const sentences = [
    own && t().rank(joined(places.map((place) => place + 1))),
    tiles_drawn > 0 && t().draws(tiles_drawn),
    own ? prospect(plan.building, own) : t().prize(plan.dice.length).latrine,
    own && own.wins > own.dice.length && t().loneDie,
    pushed.length > 0 && t().pushesOut(listOf(pushed)),
    starts_last_lap && t().startsLastLap,
  ];
  return sentences.filter(Boolean).flatMap((sentence) => [sentence, " "]);
}

export const motives = () => says().motives;
