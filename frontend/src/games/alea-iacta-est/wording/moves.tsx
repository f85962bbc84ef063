/** Puts a move and what it gains into words, for previews, hints, reviews and the names of buttons. */

import type { ComponentChildren as Node } from "preact";
import { joined, listOf } from "../../../i18n/format";
import type { SeatView } from "../../../net/types.gen";
import type { PlayState } from "../../../table/game";
import { ownGroup, prospect } from "../buildings/ranked";
import { cardName } from "../pieces/card-texts";
import { Dice } from "../pieces/Die";
import { aPatrician, aProvince, facesInWords } from "../pieces/names";
import { t } from "../texts/en.ftl";
import type { Action, Place, Placement, Preview, Types } from "../types.gen";

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const gainInWords = (points: number) => t(points < 0 ? "move-loss" : "move-gain", { n: Math.abs(points) });

export function wordAction(action: Action, state: PlayState<Types>): Node {
  if ("slot" in action)
    return capitalised(t("move-take", { prize: prizeName(action, state) ?? t("move-someCard") }));
  const { phase } = state.game;
  const colour = "seat" in phase ? state.table.seats[phase.seat]?.colour : undefined;
  const dice = <Dice colour={colour} faces={action.dice} />;
  return action.type === "place"
    ? t("move-place", { dice, building: action.building })
    : t("move-reroll", { dice });
}

/** What an action takes, if anything. */
export function prizeName(
  action: Action | null,
  { components, game, you }: PlayState<Types>,
): string | undefined {
  const card = action?.type === "take_card" && you.private?.offer[action.slot];
  const province = action?.type === "take_province" && game.provinces[action.slot];
  const patrician = action?.type === "take_patrician" && game.patricians[action.slot];
  if (card) return t("move-card", { name: cardName(components, card) });
  if (province) return aProvince(components, province);
  return patrician ? aPatrician(components, patrician) : undefined;
}

/** The name of a control that makes this placement. */
export function namePlacement({ dice, building }: Place): string {
  return t("move-place", { dice: facesInWords(dice), building });
}

/** The name of a control that takes a prize, with what that adds to the score once it is known. */
export function nameTake(take: Action, gain: number | null, state: PlayState<Types>): string {
  return `${wordAction(take, state)}. ${gain === null ? "" : gainInWords(gain)}`.trim();
}

export function wordGain(action: Action, preview: Preview, { table }: PlayState<Types>): Node {
  if (preview.type === "gain") return gainInWords(preview.points);
  if (preview.type === "expense") return t("move-expense", { left: preview.chips_left });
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
    own && t("rank", { places: joined(places.map((place) => place + 1)), many: places.length }),
    tiles_drawn > 0 && t("draws", { n: tiles_drawn }),
    own ? prospect(plan.building, own) : t("prize-latrine", { n: plan.dice.length }),
    own && own.wins > own.dice.length && t("loneDie"),
    pushed.length > 0 && t("pushesOut", { dice: listOf(pushed) }),
    starts_last_lap && t("startsLastLap"),
  ];
  return sentences.filter(Boolean).flatMap((sentence) => [sentence, " "]);
}

const MOTIVES = ["score", "housing", "dice", "temple", "senate", "castrum", "forum"] as const;

export const motives = () => Object.fromEntries(MOTIVES.map((motive) => [motive, t(`motive-${motive}`)]));
