/** The lessons of the guided first game, and when each is due. */

import { type Course, happened, listed, type Moment, marked, part } from "../../../table/lessons/course";
import type { Action, Types } from "../types.gen";
import { type LessonId, wordsOf } from "./words";

type Now = Moment<Types>;

const may = (type: Action["type"]) => (now: Now) => listed(now, type).length > 0;
/** A task on the board makes no sense while someone waits for an answer. */
const nobodyWaits = (now: Now) => !may("decline_motion")(now) && !may("decline")(now);
const laps = ({ game, table }: Now) => game.talks.turn / table.seats.length;
const ownCommittees = ({ game, components, seat }: Now) =>
  components.committees.filter(({ id }) => game.committees[id]?.includes(seat));
const senate = ({ game, components }: Now) => game.committees[components.senate] ?? [];
const hasLaurels = ({ you }: Now) => Boolean(you.private?.purse.length);
const wantingVotes = (now: Now) =>
  now.components.paths.filter(
    ({ id }) =>
      now.you.private?.prospects[id]?.missing && listed(now, "name_motion").some(({ path }) => path === id),
  );

/** A task also ends with a lap of the game, because rivals can stand in its way. */
const doneBy = (lap: number, done: (now: Now) => boolean) => (now: Now) => done(now) || laps(now) > lap;

const atCommittees = (committees: { id: string }[]) =>
  marked("data-committee", ...committees.map(({ id }) => id));
const atSenate = ({ components }: Now) => marked("data-committee", components.senate);

export const course: Course<Types, LessonId> = {
  words: ({ components }) => wordsOf([...course.steps, ...course.asides], components),
  steps: [
    { id: "goal", at: atSenate },
    {
      id: "actions",
      at: ({ components }) => atCommittees(components.committees.filter(({ entry }) => entry)),
    },
    { id: "enter", when: nobodyWaits, until: doneBy(2, (now) => ownCommittees(now).length > 0) },
    { id: "committees", at: (now) => atCommittees(ownCommittees(now)) },
    { id: "laurels", at: () => "[data-space]" },
    {
      id: "climb",
      when: nobodyWaits,
      until: doneBy(4, (now) => ownCommittees(now).some(({ entry }) => !entry)),
    },
    { id: "caesar", at: () => "[data-caesar]" },
    { id: "collect", until: (now) => laps(now) > 7 },
    { id: "end", at: atSenate },
  ],
  asides: [
    {
      id: "ask",
      when: (now) => wantingVotes(now).length > 0,
      at: (now) => marked("data-committee", ...new Set(wantingVotes(now).map(({ start }) => start))),
    },
    { id: "motion", when: may("drop_motion"), at: () => part("motion") },
    { id: "asked", when: may("decline_motion"), at: () => part("motion") },
    { id: "offer", when: may("decline"), at: () => part("offer") },
    { id: "purse", when: hasLaurels, at: () => part("purse") },
    {
      id: "payment",
      when: (now) => happened(now, "tokens_moved").length > 0,
      at: () => part("purse"),
    },
    { id: "promise", when: (now) => happened(now, "promised").length > 0, at: () => part("promises") },
    { id: "caesar_too", when: may("leave_caesar"), at: () => "[data-space]" },
    {
      id: "join_in",
      when: (now) =>
        laps(now) > 7 &&
        happened(now, "motion_named").some(({ seat }) => seat !== now.seat) &&
        !now.turn.includes(now.seat),
      at: () => part("motion"),
    },
    { id: "first_senator", when: (now) => senate(now).some((seat) => seat !== null), at: atSenate },
    {
      id: "last_seat",
      when: (now) => senate(now).filter((seat) => seat === null).length === 1,
      at: atSenate,
    },
    { id: "idle", when: ({ game }) => game.idle_laps_left !== null },
  ],
};
