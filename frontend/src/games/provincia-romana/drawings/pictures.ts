/** Chooses the drawing for a card, and draws what stands around a city: its wall, its people, and the Gauls. */

import { keyOf, type Named } from "../card-index";
import type { Building, SenateCard } from "../types.gen";
import { BUILDINGS, basilica, SCAFFOLD } from "./buildings";
import * as d from "./parts";
import { SENATORS } from "./senators";

const DRAWINGS = new Map(Object.entries({ ...BUILDINGS, ...SENATORS }));

/** A card that we have no drawing of borrows one by its category or, in the Senate, by its effect. */
const BORROWED: Record<Building["category"] | SenateCard["effect"]["type"], string> = {
  civic: "",
  defence: "turris",
  production: "officina",
  warehouse: "horreum",
  gain: "patronus",
  discount: "architectus",
  barter: "commercium",
  glory: "gloria",
  tax_relief: "praetor",
  extortion: "concussio",
  conspiracy: "coniuratio",
  protection: "aediles",
  foresight: "consuetudo",
};

const drawn = new Map<string, string>();

function cached(key: string, draw: () => string): string {
  if (!drawn.has(key)) drawn.set(key, draw());
  return drawn.get(key) ?? "";
}

export function drawingOf(face: Named, isInScaffold = false): string {
  const own = keyOf(face.picture ?? face.name);
  const key = DRAWINGS.has(own)
    ? own
    : BORROWED[face.deck === "buildings" ? face.category : face.effect.type];
  const parts = DRAWINGS.get(key) ?? basilica;
  return cached(`${key} ${isInScaffold}`, () =>
    d.asImage("-41 -66 82 67", ...parts(), isInScaffold ? SCAFFOLD : ""),
  );
}

const HALF = 450;
const ROBES = [d.MARBLE, d.RED, d.WATER, d.GOLD, d.PURPLE];

const tower = (x: number, height: number) =>
  d.block(x - 10, 20, height, d.STONE) +
  d.courses(x - 10, 20, height - 4) +
  d.shape(`M${x - 13} ${-height}l13-10 13 10z`, d.TILE) +
  d.arch(x - 2.5, 3.5, 7, height - 11);
const stone = (height: number) =>
  d.block(-HALF, 2 * HALF, height, d.STONE) + d.courses(-HALF, 2 * HALF, height - 1);
const gate = (height: number) =>
  d.block(-15, 30, height, d.PLASTER) +
  d.merlons(-14, 5, height, d.PLASTER) +
  d.arch(-7.5, 15, height - 6, 0, d.WOOD) +
  d.line(`M0 0v${6 - height}`, d.DARK, 0.7);

/** From a few broken stakes to a high wall with towers. */
const WALLS: (() => string)[] = [
  () =>
    d.row(
      22,
      -HALF,
      42,
      (x, n) =>
        `<g transform="rotate(${((n * 7) % 5) * 5 - 10} ${x} 0)">${d.stakes(x, 1 + (n % 3), 4 + (n % 4) * 1.5)}</g>`,
    ),
  () => d.row(14, 14, 32, (x) => d.stakes(x, 6, 8) + d.stakes(-x - 24, 6, 8)),
  () =>
    d.stakes(-HALF - 12, 113, 11) +
    d.stakes(10, 110, 11) +
    d.line("M-10 0v-20M10 0v-20M-13-18h26", d.WOOD, 2.6),
  () => stone(12) + gate(20),
  () => stone(15) + d.merlons(-HALF, 150, 15) + gate(24) + d.row(2, -95, 190, (x) => tower(x, 25)),
  () =>
    stone(19) +
    d.merlons(-HALF, 150, 19) +
    gate(28) +
    [-275, -190, -105, -25, 25, 105, 190, 275].map((x) => tower(x, 32)).join("") +
    d.row(4, -148, 83, (x, n) => d.shield(x + (n > 1 ? 47 : 0), -10)),
];

/** A city's wall, for a `defence` from 0 to 1, and as many people in front of it as the city has morale. */
export function wallOf(defence: number, people: number): string {
  const level = Math.round(defence * (WALLS.length - 1));
  const crowd = () =>
    d.row(Math.min(people, 14), 0, 1, (n) =>
      d.person((n % 2 ? -1 : 1) * (17 + n * 7 + ((n * 5) % 4) * 2), ROBES[n % ROBES.length]),
    );
  return cached(`wall ${level} ${people}`, () =>
    d.asImage(`${-HALF} -44 ${2 * HALF} 48`, WALLS[level]?.() ?? "", d.moved(0, 3.5, 1, crowd())),
  );
}

const CLOTHS = ["#4f7a4a", "#a8552c", "#3f6682"];
const HAIRS = ["#d9922e", "#b5482a", "#e6c35c"];

/** A Gaul who marches to the left. There are three kinds. */
export function gaul(kind: number): string {
  const [cloth = "", hair = "", round = ""] = [CLOTHS[kind % 3], HAIRS[kind % 3], CLOTHS[(kind + 1) % 3]];
  const weapon = [
    d.line("M-13-6v-52", d.WOOD, 1.4) + d.shape("M-15.5-56l2.5-9 2.5 9z", d.IRON),
    d.line("M-11-30l-4-20", d.WOOD, 1.8) + d.shape("M-17-48q-5-7 1-14 0 5 4 4 3 7-5 10z", "#f5952a"),
    d.line("M-10-28l-5-26", d.WOOD, 1.6) + d.shape("M-14-53l-8-3q-2 6 1 11l8-3z", d.IRON),
  ][kind % 3];
  return cached(`gaul ${kind % 3}`, () =>
    d.asImage(
      "-24 -66 42 67",
      d.line("M-2-18L-8-2h-3M3-18L8-2H5", "#6a4a30", 4.4),
      d.shape("M3-42q14 8 13 28L4-20z", round),
      d.shape("M-8-16l1-23q7-6 13 0l2 23z", cloth),
      d.line("M-7-33h13M-7-27H7M-3-40v23M2-40v23", "#ffffff40", 1),
      d.line("M-4-38l-8 3", d.SKIN, 3),
      weapon ?? "",
      d.shape("M0-51q9 2 8 14l-6-3z", hair),
      d.disc(-1, -46, 5.6, d.SKIN),
      d.line("M-6-43q-2 1-2 5M-6-43q3 0 4 5", hair, 1.6),
      d.shape("M-7-48q0-8 6-9l1-3 1 3q5 2 4 9z", "#b98a3c"),
      `<ellipse cx="1" cy="-25" rx="7.5" ry="12" fill="${round}" stroke="${d.GOLD}" stroke-opacity="1" stroke-width="1.2"/>`,
      d.line("M1-35v20", d.GOLD),
      d.disc(1, -25, 2.4, d.IRON),
    ),
  );
}

/** The stalls at which materials are bought. */
export function marketHall(): string {
  const stall = (x: number, colour: string, ...goods: string[]) =>
    d.moved(
      x,
      0,
      1,
      d.shape("M-19 0v-30h2V0zM17 0v-30h2V0z", d.DARK),
      d.person(8),
      d.block(-20, 40, 9, d.WOOD),
      d.awning(-21, 7, 32, colour),
      ...goods,
    );
  const logs = [
    [-12, -12],
    [-6, -12],
    [-9, -17],
  ].map(([x = 0, y = 0]) => d.disc(x, y, 3, d.STONE));
  return d.asImage(
    "-75 -44 150 47",
    d.cypress(-64, 40),
    stall(-28, d.RED, ...logs),
    stall(
      24,
      d.PINE,
      d.block(-15, 8, 6, d.ROCK, 9),
      d.block(-7, 8, 6, d.ROCK, 9),
      d.block(-11, 8, 6, d.ROCK, 15),
    ),
    d.amphora(54),
    d.amphora(63),
  );
}
