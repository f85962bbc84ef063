/** The lessons of the guided first game, and when each is due. */

import {
  type Course,
  happened,
  listed,
  type Moment,
  marked,
  part,
  wordsByLesson,
} from "../../../table/lessons/course";
import type { Action, Committee, Types } from "../types.gen";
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
const asking = (now: Now) =>
  listed(now, "name_motion").find(({ path }) => now.you.private?.prospects[path]?.missing);
const advancing = (now: Now) => listed(now, "advance")[0];
const isHaggling = (now: Now) => now.game.talks.motion !== null;

/** Entering where the next step needs the votes of rivals who sit there, or at least needs votes. */
function joiningRivals(now: Now) {
  const seated = (id: string) => now.game.committees[id]?.filter((seat) => seat !== null) ?? [];
  const spare = ({ id, votes }: Committee) => seated(id).length - votes;
  const [best] = now.components.committees
    .filter(
      ({ id, votes }) =>
        votes > 0 &&
        !seated(id).includes(now.seat) &&
        listed(now, "enter").some(({ committee }) => committee === id),
    )
    .sort((a, b) => spare(b) - spare(a));
  return listed(now, "enter").find(({ committee }) => committee === best?.id);
}

/** A task also ends with a lap of the game, because rivals can stand in its way. */
const doneBy = (lap: number, done: (now: Now) => boolean) => (now: Now) => done(now) || laps(now) > lap;

const atCommittees = (committees: { id: string }[]) =>
  marked("data-committee", ...committees.map(({ id }) => id));
const atSenate = ({ components }: Now) => marked("data-committee", components.senate);

export const course: Course<Types, LessonId> = {
  words: ({ components }) => wordsByLesson(course, (id) => wordsOf(id, components)),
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
      suggest: (now) => advancing(now) ?? (isHaggling(now) ? undefined : asking(now)),
      until: doneBy(4, (now) => ownCommittees(now).some(({ entry }) => !entry)),
    },
    {
      id: "vote",
      when: (now) => nobodyWaits(now) && (asking(now) ?? joiningRivals(now)) !== undefined,
      suggest: (now) => asking(now) ?? joiningRivals(now),
      until: doneBy(7, (now) => happened(now, "motion_named").some(({ seat }) => seat === now.seat)),
    },
    { id: "caesar", at: () => "[data-caesar]" },
    { id: "collect", until: (now) => laps(now) > 8 },
    { id: "end", at: atSenate },
  ],
  asides: [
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
        laps(now) > 8 &&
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
