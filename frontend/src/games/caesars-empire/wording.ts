import { count, joined } from "../../i18n/format";
import { translated } from "../../i18n/language";
import type { PlayState } from "../../table/game";
import { placeName } from "./atlas";
import { t } from "./texts";
import type { Types } from "./types";
import type { Action, Preview } from "./types.gen";

const says = translated({
  en: {
    build: (from: string, via: string, to: string) => `Build from ${from}${via && ` via ${via}`} to ${to}`,
    score: (letter: string, via: string) => `Score way ${letter}${via && `, via ${via}`}`,
    trace: (via: string) => `Score the way via ${via}`,
    gain: (own: number, others: number, roads: string) =>
      `${roads ? `For ${roads}, you` : "You"} gain ${count(own, "point", "points")} now${others ? `, and the others ${others}` : ""}.`,
    motives: {
      score: "in points",
      cities: "in what later cities can still add",
      treasures: "for collecting sets of treasures",
      traffic: "in what roads will earn on later ways to Rome",
      openings: "for the next move",
      roads: "in roads left to build with",
    },
  },
  de: {
    build: (from, via, to) => `Von ${from}${via && ` über ${via}`} nach ${to} bauen`,
    score: (letter, via) => `Weg ${letter}${via && ` über ${via}`} werten`,
    trace: (via) => `Den Weg über ${via} werten`,
    gain: (own, others, roads) =>
      `${roads ? `Für ${roads} erhältst du` : "Du erhältst"} sofort ${count(own, "Punkt", "Punkte")}${others ? `, die anderen ${others}` : ""}.`,
    motives: {
      score: "nach Punkten",
      cities: "bei den Punkten aus späteren Städten",
      treasures: "beim Sammeln von Schätzen",
      traffic: "bei den Einnahmen aus späteren Wegen nach Rom",
      openings: "für den nächsten Zug",
      roads: "beim Vorrat an Straßen",
    },
  },
});

export function wayLetter(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/** The places that an action leads through. */
export function courseOf(action: Action, { game }: PlayState<Types>): string[] {
  if (action.type === "choose_way") return game.ways?.[action.way]?.cities ?? [];
  return action.type === "build" ? action.chain : action.cities;
}

export function wordAction(action: Action, state: PlayState<Types>): string {
  const named = (ids: string[]) => joined(ids.map((id) => placeName(state.components, state.game.map, id)));
  const course = courseOf(action, state);
  if (action.type === "build")
    return says().build(named(course.slice(0, 1)), named(course.slice(1, -1)), named(course.slice(-1)));
  const distinctive = course.filter((id) => state.game.ways?.some(({ cities }) => !cities.includes(id)));
  if (action.type === "trace_way") return says().trace(named(course.slice(1, -1)));
  return says().score(wayLetter(action.way), named(distinctive));
}

export function wordGain(_action: Action, preview: Preview, { you }: PlayState<Types>): string {
  const payouts = preview.ways.map(({ points }) => {
    const own = points[you.seat ?? 0] ?? 0;
    return { own, others: points.reduce((sum, each) => sum + each, -own) };
  });
  const [{ own, others } = { own: 0, others: 0 }] = payouts.sort(
    (a, b) => b.own - a.own || a.others - b.others,
  );
  return says().gain(
    own + preview.city_adds + preview.treasure_adds,
    others,
    preview.roads ? t().roads(preview.roads) : "",
  );
}

export const motives = () => says().motives;
