/** The lessons of the guided first game, and when each is due. */

import type { PlayState } from "../../../table/game";
import {
  type Course,
  happened,
  type Lesson,
  listed,
  type Moment,
  part,
  wordsByLesson,
} from "../../../table/lessons/course";
import { ruleValues } from "../help/rule-values";
import type { Deck } from "../types";
import type { Action, GameEvent, Types } from "../types.gen";
import { t } from "./texts/en.ftl";

type Now = Moment<Types>;
type OfASeat = Extract<GameEvent, { seat: number }>;

const may = (type: Action["type"]) => (now: Now) => listed(now, type).length > 0;
const happenedToLearner = (type: OfASeat["type"]) => (now: Now) =>
  now.events.some((event) => event.type === type && "seat" in event && event.seat === now.seat);
const picksFrom = (deck: Deck) => (now: Now) =>
  may("pick")(now) && now.game.phase.type === "picking" && now.game.phase.deck === deck;
const playing = (now: Now) => now.game.phase.type === "playing" && may("end_turn")(now);
const prospectsInHand = ({ you: { private: own } }: Now) =>
  own?.hand.map((card) => own.prospects[card]) ?? [];

const secondRound = ({ game }: Now) => game.round > 1;
const drafted = (now: Now) => secondRound(now) || !["choosing", "picking"].includes(now.game.phase.type);

function played(now: Now): boolean {
  const { phase } = now.game;
  const turns = "then" in phase && phase.then?.type === "playing" ? phase.then : phase;
  return secondRound(now) || (drafted(now) && !(turns.type === "playing" && turns.queue.includes(now.seat)));
}

const steps = [
  { id: "goal", at: () => part("city") },
  { id: "stock", at: () => part("stock") },
  {
    id: "piles",
    at: ({ game }) => (game.phase.type === "picking" ? part("phase-area") : part("piles")),
  },
  { id: "draft", until: drafted },
  { id: "costs", when: (now) => playing(now) || played(now), at: () => part("hand") },
  { id: "tax", at: () => part("stock") },
  { id: "play", when: ({ game }) => game.phase.type === "playing", until: played },
  {
    id: "upkeep",
    when: (now) => secondRound(now) || happened(now, "upkeep_paid").length > 0,
    at: () => part("city"),
  },
  { id: "gauls", when: secondRound, at: () => part("track") },
] as const satisfies Lesson<Types>[];

const asides = [
  { id: "choose_pile", when: may("choose_pile"), at: () => part("piles") },
  { id: "opes", when: picksFrom("opes"), at: () => part("phase-area") },
  { id: "buildings", when: picksFrom("buildings"), at: () => part("phase-area") },
  { id: "senate", when: picksFrom("senate"), at: () => part("phase-area") },
  {
    id: "market",
    when: (now) => playing(now) && prospectsInHand(now).some((each) => each?.type === "short" && each.offer),
    at: () => part("market"),
  },
  {
    id: "barred",
    when: (now) =>
      prospectsInHand(now).some(
        (each) => each?.type === "barred" && ["unique_built", "wrong_city"].includes(each.reason),
      ) && playing(now),
    at: () => part("hand"),
  },
  {
    id: "discount",
    when: (now) => listed(now, "build").some(({ discount }) => discount),
    at: () => part("hand"),
  },
  {
    id: "full_store",
    when: (now) =>
      happened(now, "produced").some(
        ({ seat, lost }) => seat === now.seat && Object.values(lost).some(Boolean),
      ),
    at: () => part("stock"),
  },
  { id: "discard", when: may("discard"), at: () => part("hand") },
  { id: "tokens", when: may("commit"), at: () => part("phase-area") },
  { id: "fight", when: (now) => happened(now, "fought").length > 0, at: () => part("stands") },
  { id: "defeat", when: happenedToLearner("penalised"), at: () => part("stands") },
  { id: "threatened", when: may("give_up"), at: () => part("phase-area") },
  { id: "destroyed", when: happenedToLearner("destroyed") },
  { id: "activate", when: may("activate"), at: () => part("phase-area") },
  { id: "income", when: happenedToLearner("earned"), at: () => part("city") },
  {
    id: "last_play",
    when: ({ game: { phase } }) => phase.type === "playing" && phase.last,
    at: () => part("hand"),
  },
] as const satisfies Lesson<Types>[];

function words({ components, table }: Pick<PlayState<Types>, "table" | "components">) {
  const effect = components.buildings.find(({ id }) => id === components.warehouse)?.effect;
  const values = {
    ...ruleValues(components),

    room: effect?.type === "storage" ? effect.limit : components.storage_without_warehouse,
    twice: table.seats.length <= components.draft.twice_up_to_seats,
  };
  return wordsByLesson({ steps, asides }, (id) => [t(`${id}-title`), t(`${id}-text`, values)]);
}

export const course: Course<Types> = { steps: [...steps], asides: [...asides], words };
