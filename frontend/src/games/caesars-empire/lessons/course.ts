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
import type { Types } from "../types.gen";
import { type LessonId, wordsOf } from "./words";

type Now = Moment<Types>;

const ownClaims = ({ game, seat }: Now) => game.claims.filter((claim) => claim.seat === seat && claim.way);
const owns = (cities: number) => (now: Now) => ownClaims(now).length >= cities;
const goals = (now: Now) => listed(now, "build").map(({ chain }) => chain.at(-1) ?? "");
const golden = (now: Now) => goals(now).filter((city) => now.game.treasures[city] === "gold");
const chains = (now: Now) => listed(now, "build").filter(({ chain }) => chain.length > 2);
const citiesLeft = ({ game }: Now) => Object.keys(game.treasures).length - game.claims.length;

const cities = (ids: string[] = []) => marked("data-city", ...ids);
const holdings = ({ seat }: Now) => part(`holdings-${seat}`);
const lastWay = ({ game }: Now) => cities(game.claims.at(-1)?.way?.cities);

export const course: Course<Types, LessonId> = {
  words: ({ components }) => wordsByLesson(course, (id) => wordsOf(id, components)),
  steps: [
    { id: "goal", at: ({ components }) => cities([components.rome.id]) },
    { id: "cities", when: (now) => goals(now).length > 0, at: (now) => cities(goals(now)) },
    { id: "first_city", until: owns(1) },
    { id: "way_home", at: (now) => cities(ownClaims(now).at(-1)?.way?.cities) },
    { id: "second_city", until: owns(2) },
    { id: "regions", at: holdings },
    { id: "third_city", until: owns(3) },
    { id: "sets", at: holdings },
    { id: "fourth_city", until: owns(4) },
    { id: "roads", at: holdings },
    { id: "fifth_city", until: owns(5) },
    { id: "end" },
  ],
  asides: [
    {
      id: "toll",
      when: (now) =>
        happened(now, "claimed").some(({ seat, points }) => seat !== now.seat && points[now.seat]),
      at: lastWay,
    },
    {
      id: "equal_ways",
      when: (now) => listed(now, "choose_way").length > 0,
      at: () => part("notes"),
    },
    {
      id: "gold",
      when: (now) =>
        owns(1)(now) &&
        (golden(now).length > 0 || happened(now, "claimed").some(({ treasure }) => treasure === "gold")),
      at: (now) => (golden(now).length > 0 ? cities(golden(now)) : lastWay(now)),
    },
    {
      id: "chain",
      when: (now) => owns(2)(now) && chains(now).length > 0,
      at: (now) => cities(chains(now)[0]?.chain),
    },
    { id: "skipped", when: (now) => happened(now, "skipped").length > 0 },
    { id: "last_cities", when: (now) => citiesLeft(now) <= 2 * now.table.seats.length, at: holdings },
  ],
};
