/** The lessons of the guided first game: when each is due, and what it points at. */

import {
  type Course,
  happened,
  listed,
  type Moment,
  marked,
  part,
  wordsByLesson,
} from "../../../table/lessons/course";
import type { Action, Building, Types } from "../types.gen";
import { type LessonId, wordsOf } from "./words";

type Now = Moment<Types>;

const may = (type: Action["type"]) => (now: Now) => listed(now, type).length > 0;
const firstRoundPlaced = ({ game }: Now) => game.round > 1 || game.phase.type !== "placing";
const hasPlaced = (now: Now) =>
  firstRoundPlaced(now) || now.game.players[now.seat]?.dice !== now.components.dice_per_player;

const at =
  (...buildings: Building[]) =>
  () =>
    marked("data-building", ...buildings);
const tray = () => part("tray");
const holdings = () => part("holdings");

export const course: Course<Types, LessonId> = {
  words: ({ components, table }) =>
    wordsByLesson(course, (id) => wordsOf(id, components, table.seats.length)),
  steps: [
    { id: "goal", at: at("castrum", "forum") },
    { id: "roll", when: (now) => may("place")(now) || hasPlaced(now), at: tray },
    { id: "castrum", at: at("castrum") },
    { id: "forum", at: at("forum") },
    { id: "senate", at: at("senate") },
    { id: "first_dice", until: hasPlaced },
    { id: "more_dice", until: firstRoundPlaced },
    { id: "evaluation", at: tray },
    { id: "prizes", until: ({ game }) => game.round > 1 },
    { id: "housing", at: holdings },
    { id: "end", at: holdings },
  ],
  asides: [
    { id: "temple", when: (now) => now.game.layout.temple && may("place")(now), at: at("temple") },
    {
      id: "latrine",
      when: (now) =>
        listed(now, "place").some(({ building }) => building === "latrine") ||
        (hasPlaced(now) && now.game.players.some((player) => player.in_latrine > 0)) ||
        happened(now, "chips_earned").length > 0,
      at: at("latrine"),
    },
    {
      id: "pushed_out",
      when: (now) => hasPlaced(now) && happened(now, "pushed_out").length > 0,
      at: at("forum", "latrine"),
    },
    {
      id: "last_lap",
      when: (now) => now.game.last_lap && now.game.phase.type === "placing" && hasPlaced(now),
      at: tray,
    },
    {
      id: "fortuna",
      when: (now) => happened(now, "tiles_drawn").some(({ seat }) => seat === now.seat),
      at: holdings,
    },
    { id: "take_card", when: may("take_card"), at: tray },
    { id: "take_province", when: may("take_province"), at: at("castrum") },
    { id: "take_patrician", when: may("take_patrician"), at: at("forum") },
    { id: "reroll", when: may("reroll"), at: tray },
    {
      id: "joker",
      when: (now) =>
        may("take_province")(now) &&
        now.game.provinces.some((tile) => tile && !now.components.colours.includes(tile.colour)),
      at: at("castrum"),
    },
    { id: "last_round", when: ({ game }) => game.round === game.layout.rounds, at: holdings },
  ],
};
