/** A drawing of each building, within 80 by 66 around the middle of its foot. */

import * as d from "./parts";

const house = (x: number, width: number, height: number, fill = d.PLASTER) =>
  d.block(x, width, height, fill) + d.roof(x, width, height);
const dado = (x: number, width: number) => d.shape(`M${x} 0v-6h${width}v6z`, d.RED);
const steps = (width: number) =>
  d.row(3, 0, 1, (n) => d.block(n * 2 - width / 2, width - n * 4, 2.4, d.MARBLE, n * 2.4));
const logs = (x: number) =>
  [0, 7, 14, 3.5, 10.5, 7]
    .map((at, n) => [x + at, n < 3 ? -3.5 : n < 5 ? -9.5 : -15.5] as const)
    .map(([at, y]) => d.disc(at, y, 3.6, d.WOOD) + d.disc(at, y, 2.3, "#e7c48a"))
    .join("");
const tent = (x: number) =>
  d.shape(`M${x - 15} 0l15-24 15 24z`, d.MARBLE) +
  d.shade(`M${x} -24l15 24h-9z`) +
  d.shape(`M${x - 4} 0l4-15 4 15z`, d.RED);
const anvil = (x: number) =>
  d.block(x - 3, 6, 5, d.WOOD) + d.shape(`M${x - 8} -11h14v2.5l-3.5 1v2.5h-5v-2.5z`, "#59636b");
const fire = (x: number, base: number) =>
  d.moved(
    x,
    -base,
    1,
    d.shape("M-4 0q-2-5 2-8 0 3 2 3 1-3 0-5 6 4 4 10z", "#f08a24"),
    d.shape("M-2 0q0-3 2-4 2 2 2 4z", "#ffe08a"),
  );

export const BUILDINGS: Record<string, () => string[]> = {
  aquaeductus: () => [
    d.arcade(-39, 4, 19.5, 27),
    d.arcade(-39, 6, 13, 17, 27),
    d.block(-40, 80, 4, d.PLASTER, 44),
    d.line("M-39-49h76", d.WATER, 2),
    d.line("M-40-27h80", d.PLASTER, 1.6),
    d.cypress(10, 18),
  ],
  armamentarium: () => [
    d.line(
      d.row(5, 24, 3, (x, n) => `M${x} 0l${n - 2}-38`),
      d.DARK,
      0.9,
    ),
    d.shape(
      d.row(5, 22, 4, (x) => `M${x - 1.3} -37l1.3-6 1.3 6z`),
      d.IRON,
    ),
    house(-34, 56, 28, d.STONE),
    d.courses(-34, 56, 24),
    d.arch(-13, 14, 20),
    d.row(2, -28, 9, (x) => d.shield(x, -14)),
    d.row(2, 7, 9, (x) => d.shield(x, -14)),
  ],
  amphiteatrum: () => [
    d.shape("M-38 0v-26q38-26 76 0V0z", d.STONE),
    d.line("M-34-22q34-22 68 0M-30-17q30-19 60 0M-26-12q26-16 52 0", d.MARBLE, 2.2),
    d.row(
      7,
      -30,
      10,
      (x) =>
        d.line(`M${x} ${x ** 2 / 110 - 39}v-8`, d.DARK, 0.8) +
        d.shape(`M${x} ${x ** 2 / 110 - 47}l6 2-6 2z`, d.RED),
    ),
    d.moved(-8, -10, 0.9, d.person(0, d.PURPLE)),
    d.moved(7, -10, 0.9, d.person(0, d.GOLD)),
    d.block(-38, 76, 11),
    d.row(7, -33, 10, (x) => d.arch(x, 5.5, 8)),
  ],
  aurifex: () => [
    house(-25, 50, 31),
    dado(-25, 50),
    d.opening(-19, 7, 24, 14),
    d.awning(-22, 6, 20, d.PURPLE),
    d.arch(10, 9, 18),
    d.row(3, -14, 7, (x, n) => d.disc(x, -10, 2.4 + (n % 2), d.GOLD)),
    d.line("M25-27h10m-3 0v3", d.DARK),
    `<circle cx="32" cy="-18" r="4.5" fill="none" stroke="${d.GOLD}" stroke-opacity="1" stroke-width="2.4"/>`,
    d.disc(32, -23, 2, d.WATER),
  ],
  carchesium: () => [
    d.line("M-24 0L20-60M-8 0L20-60M-14-13h12M-2-30h8", d.WOOD, 3),
    d.line("M20-60L-36 0M20-60v26m-7 7l7-7 7 7", d.DARK, 0.8),
    d.wheel(-18, -14, 13),
    d.disc(20, -59, 3, d.GOLD),
    d.block(12, 16, 9, d.MARBLE, 18),
    d.block(6, 15, 8, d.STONE),
    d.block(21, 15, 8, d.MARBLE),
  ],
  circus: () => [
    d.block(-39, 78, 24),
    d.row(8, -35, 9.2, (x) => d.arch(x, 5.5, 9, 12)),
    d.roof(-37, 74, 24, 5),
    d.shape("M-3-8l1.3-44L0-57l1.7 5L3-8z", d.BRICK),
    d.shape("M-40 0q0-10 12-10h56q12 0 12 10z", "#ecd08f"),
    d.moved(14, -1, 0.95, d.horse(0, d.MARBLE)),
    d.moved(-11, -7, 1, d.person(0, d.RED)),
    d.shape("M-18-5v-5q7 0 12-5v10z", d.GOLD),
    d.line("M-7-7H6M-10-14l28-4", d.DARK, 0.7),
    d.wheel(-13, -5, 4.5),
  ],
  colosseum: () => [
    d.shape("M-34-30v-14q36-14 70-3V0h-70z", d.BRICK),
    d.shape("M-39 0v-50q24-7 50-6v11l8 1v10l20 3V0z", d.STONE),
    d.shade("M24 0v-33l15 2V0z"),
    d.line("M-39-15h78M-39-29q39-4 78 0M-39-42q26-5 50-4", d.MARBLE, 1.6),
    d.row(8, -36, 9.4, (x) => d.arch(x, 6, 11) + d.arch(x, 6, 10, 17)),
    d.row(6, -36, 9, (x) => d.arch(x, 5.5, 9.5, 32)),
    d.row(5, -34, 9, (x, n) => d.opening(x, 46 + Math.min(n, 3), 2.5, 3)),
  ],
  domus: () => [
    d.cypress(28),
    house(-26, 48, 22),
    dado(-26, 48),
    d.opening(-7, 0, 10, 15),
    d.gable(-9, 14, 16, 5, d.RED),
    d.opening(-20, 11),
    d.opening(10, 11),
    d.amphora(-31),
  ],
  fodina: () => [
    d.shape("M-38 0l8-26 14-8 8-14 20 4 10 18 12 8 4 18z", d.ROCK),
    d.shade("M12-44l10 18 12 8 4 18H12l4-22z", 0.22),
    d.shape("M-30-26l14-8 8-14 20 4-10 4-8-2-6 12z", d.LEAF),
    d.opening(-15, 0, 18, 21),
    d.line("M-15 0v-21M3 0v-21M-18-21H6", d.WOOD, 3),
    d.block(12, 12, 8, "#d9d6cf"),
    d.block(24, 12, 8, "#d9d6cf"),
    d.block(18, 12, 8, d.MARBLE, 8),
    d.line("M-29 0l6-15m-6 0q6-3 11 3", d.DARK, 1.4),
  ],
  fons: () => [
    d.cypress(-31, 28),
    d.cypress(31, 28),
    d.block(-3, 6, 34, d.MARBLE),
    d.line("M0-38q-8-14-13 10M0-38q8-14 13 10M-14-25q-5 2-6 16M14-25q5 2 6 16M0-36v-12", d.WATER, 1.8),
    d.shape("M-15-27h30q-3 7-15 7t-15-7z", d.MARBLE),
    d.disc(0, -36, 3.4, d.GOLD),
    d.moved(0, -6, 1, d.pool(-24, 48)),
    d.block(-26, 52, 7, d.MARBLE),
  ],
  fornax_lateris: () => [
    d.smoke(-5, -45),
    d.block(-13, 10, 40, d.BRICK),
    d.shape("M-32 0q0-32 24-32T16 0z", d.BRICK),
    d.shade("M2-30Q16-22 16 0H6q2-18-4-30z"),
    d.line("M-31-8h46M-29-16h42M-24-24H8", "#00000030", 0.6),
    d.arch(-16, 15, 16),
    fire(-8.5, 0),
    d.row(4, 0, 1, (n) => d.row(2, 19 + (n % 2) * 2, 9, (x) => d.block(x, 8.5, 4, d.TILE, n * 4))),
  ],
  forum: () => [
    d.block(-37, 74, 25, d.RED),
    d.row(8, -35, 10, (x) => d.column(x, 23)),
    d.block(-38, 76, 3, d.MARBLE, 23),
    d.roof(-37, 74, 26, 7),
    d.block(-13, 26, 42, d.MARBLE),
    d.arch(-7, 14, 26),
    d.block(-15, 30, 3, d.MARBLE, 31),
    d.line("M-8-38H8", d.GOLD, 1.6),
    d.moved(0, -42, 0.7, d.horse(0, d.GOLD)),
    d.person(-21),
    d.person(21, d.WATER),
  ],
  horreum: () => [
    d.block(-30, 54, 27, d.BRICK),
    d.shape("M-34-26L-3-46l31 20z", d.TILE),
    d.shape("M-25-27L-3-41l22 14z", d.PLASTER),
    d.disc(-3, -32, 2.6, d.DARK),
    d.arch(-12, 18, 21, 0, d.WOOD),
    d.line("M-3 0v-21M-12-9H6", d.DARK, 0.7),
    d.opening(-24, 15),
    d.opening(13, 15),
    d.row(3, 20, 7, (x) => d.amphora(x)),
    d.shape("M-36 0q-2-9 3-11l-1-2h5l-1 2q5 2 3 11z", "#e3cf9c"),
  ],
  hortus: () => [
    d.tree(-22, 13, "#f0902c"),
    d.tree(22, 11, "#d63c30"),
    d.column(-8, 26),
    d.column(8, 26),
    d.line("M-13-27h26", d.WOOD, 2.2),
    d.row(4, -9, 6, (x) => d.disc(x, -30, 3.4, d.LEAF)),
    d.row(
      2,
      -37,
      46,
      (x) =>
        d.shape(`M${x} 0q-1-8 5-8h18q6 0 5 8z`, d.PINE) +
        d.row(4, x + 5, 6, (at, n) => d.disc(at, -4 - (n % 2) * 2, 1.3, n % 2 ? "#f6d3dc" : d.GOLD)),
    ),
  ],
  insula: () => [
    house(4, 28, 36, "#e3b877"),
    house(-30, 38, 51),
    d.block(-30, 38, 15, d.BRICK),
    d.row(3, -26, 10.5, (x) => d.arch(x, 7, 11) + d.row(3, 20, 10.5, (y) => d.opening(x + 1.5, y, 4, 6))),
    d.row(2, 12, 8, (x) => d.opening(x, 24) + d.opening(x, 12)),
    d.line("M-31-19H9M-31-22H9", d.WOOD, 1),
    d.row(3, 11, 6, (x, n) => d.shape(`M${x} -22h4v5h-4z`, n % 2 ? d.WATER : d.MARBLE)),
  ],
  lignator: () => [
    d.row(
      2,
      -29,
      13,
      (x, n) =>
        d.line(`M${x} 0v-12`, d.DARK, 2) +
        d.shape(
          `M${x} ${n * 8 - 54}l7 15h-3l7 14h-4l5 ${15 - n * 8}h-24l5 ${n * 8 - 15}h-4l7-14h-3z`,
          d.PINE,
        ),
    ),
    d.block(-10, 32, 19, d.WOOD),
    d.line("M-10-5h32M-10-10h32M-10-15h32", d.DARK, 0.5),
    d.shape("M-14-18l8-15h24l8 15z", "#d2b062"),
    d.opening(-3, 0, 8, 13),
    logs(20),
    d.block(-24, 9, 6, d.WOOD),
    d.line("M-20-7l-8-9", d.DARK, 1.3),
    d.shape("M-23-6l4-6 3 3-2 4z", d.IRON),
  ],
  officina: () => [
    d.smoke(15, -46),
    d.block(10, 8, 42, d.BRICK),
    house(-30, 54, 25, d.STONE),
    d.arch(-22, 22, 20),
    fire(-11, 0),
    d.shield(10, -13),
    anvil(29),
    d.line("M27-12l6-8m-2-2l4 3", d.DARK, 1.6),
  ],
  pons: () => [
    d.pool(-39, 78),
    `<path fill-rule="evenodd" fill="${d.STONE}" d="M-39-2v-18q39-16 78 0v18z${d.archPath(-33, 16, 14, 2)}${d.archPath(-11, 22, 20, 2)}${d.archPath(17, 16, 14, 2)}"/>`,
    d.moved(6, -28, 1, d.person(0, d.RED)),
    d.shape("M-39-19v-4q39-16 78 0v4q-39-16-78 0z", d.MARBLE),
    d.row(2, -35, 70, (x) => d.column(x, 14, 23) + d.disc(x, -39, 2.2, d.GOLD)),
  ],
  portus: () => [
    d.block(18, 18, 20, d.STONE),
    d.block(21, 12, 16, d.PLASTER, 20),
    d.block(23, 8, 10, d.PLASTER, 36),
    fire(27, 46),
    d.arch(23, 6, 11, 4),
    d.opening(25, 26),
    d.line("M-12-10v-40M-28-45H4", d.DARK, 1.3),
    d.row(5, -27, 6, (x, n) => d.shape(`M${x} -45h6q3 12 0 25h-6q3-13 0-25z`, n % 2 ? d.RED : d.MARBLE)),
    d.shape("M-36-24q-3 8 4 9H8q3-1 4-6 4 16-8 18h-30q-15-4-10-21z", d.WOOD),
    d.pool(-39, 78),
    d.line(
      d.row(5, -22, 6, (x) => `M${x} -10l-4 8`),
      d.DARK,
      0.8,
    ),
  ],
  puteus: () => [
    d.tree(27, 9),
    d.line("M-14-10v-22M8-10v-22M-16-25h26", d.WOOD, 2.4),
    d.roof(-17, 28, 31),
    d.line("M-3-25v5", d.DARK, 0.7),
    d.shape("M-6-20h6l-1 6h-4z", d.WOOD),
    d.block(-17, 28, 12, d.ROCK),
    d.courses(-17, 28, 12),
    d.amphora(-24),
    d.amphora(-31),
  ],
  stabulum: () => [
    d.block(-36, 50, 22, d.WOOD),
    d.roof(-36, 50, 22, 11),
    d.row(3, -31, 14, (x) => d.opening(x, 8, 10, 10)),
    d.shape("M-28-8l2-8 5 3v3l-2-1v3z", d.MARBLE),
    d.shape("M-39 0q2-11 8-11t8 11z", "#e5c562"),
    d.moved(20, 0, 1.25, d.horse(0, "#6b4226")),
    d.line("M4-4h35M4-9h35M6 0v-11M21 0v-11M37 0v-11", d.PLASTER, 1.1),
  ],
  statua: () => [
    d.cypress(-24, 36),
    d.cypress(24, 36),
    steps(32),
    d.block(-8, 16, 14, d.MARBLE, 7),
    d.line("M-4-16h8M-4-13h8", d.GOLD, 0.9),
    d.line("M3-46l10-9", "#c9962f", 3),
    d.shape("M-7-21l2-26q5-4 9 0l3 26z", d.GOLD),
    d.line("M-5-45q8 6 10 14M-5-37q5 5 6 15", "#a87820", 0.8),
    d.disc(-0.5, -53, 4, d.GOLD),
  ],
  strata: () => [
    d.cypress(-20, 38),
    d.cypress(24, 44),
    d.shape("M-32 0q10-11 26-13h17Q14-5 26 0z", "#cfc6b2"),
    d.line("M-24-4h41M-15-9h28M-14 0l4-4M2 0v-4M14 0l-3-4M-5-4l2-5M7-4l-1-5", "#7d7462", 0.7),
    d.block(-13, 30, 26, d.MARBLE, 12),
    d.arch(-5, 14, 18, 12),
    d.block(-15, 34, 5, d.STONE, 38),
    d.block(-31, 6, 12, d.MARBLE, 2),
  ],
  emporium: () => [
    house(-28, 56, 35),
    d.row(5, -23, 10, (x) => d.arch(x, 5, 8, 23)),
    [d.RED, d.WATER, d.LEAF]
      .map((colour, n) => {
        const x = n * 26 - 38;
        return (
          d.opening(x + 2, 0, 21, 15) +
          d.awning(x, 5, 14, colour) +
          d.row(4, x + 5, 5, (at) => d.disc(at, -7, 2.2, [d.GOLD, d.BRICK, "#d63c30"][n] ?? "")) +
          d.block(x + 1, 23, 6, d.WOOD)
        );
      })
      .join(""),
  ],
  exercitatio: () => [
    d.stakes(-38, 19, 15),
    d.banner(2, 46),
    d.line("M14 0l8-26 8 26", d.DARK, 1.6),
    [11, 8, 5, 2.2].map((r, n) => d.disc(22, -21, r, n % 2 ? d.RED : d.MARBLE)).join(""),
    d.line("M21-22L8-27", d.DARK, 0.9),
    d.moved(-22, 0, 2.2, d.person(0, d.RED)),
    d.shape("M-26.5-24a4.5 4.5 0 0 1 9 0zM-25-28q3-5 7-1z", d.IRON),
    d.line("M-33-19l24-8", d.DARK, 1),
    d.shield(-15, -11),
  ],
  mola: () => [
    house(-32, 42, 31),
    d.block(-32, 42, 10, d.ROCK),
    d.arch(-25, 9, 16),
    d.opening(-8, 19),
    d.line("M8-38h14q5 0 8 9", d.WATER, 2.4),
    d.line("M8-36h14", d.WOOD, 1.6),
    d.disc(19, -17, 15, "#96652f55"),
    d.wheel(19, -17, 15),
    d.wheel(19, -17, 9),
    d.pool(0, 39),
  ],
  statio: () => [
    d.banner(0, 52),
    d.moved(0, -6, 1, tent(-19), tent(19)),
    tent(0),
    d.stakes(-39, 6, 10),
    d.stakes(15, 6, 10),
    d.shield(-20, -7),
    d.shield(20, -7),
  ],
  templum: () => [
    d.block(-25, 50, 32, d.RED, 7),
    d.opening(-5, 7, 10, 21),
    steps(70),
    d.row(6, -26, 10.4, (x) => d.column(x, 31, 7)),
    d.block(-30, 60, 4, d.MARBLE, 38),
    d.gable(-31, 62, 42, 14),
    d.disc(0, -49, 2.6, d.RED),
    d.row(3, -32, 32, (x) => d.disc(x, x ? -47 : -61, 2, d.GOLD)),
  ],
  turris: () => [
    d.block(-30, 60, 14, d.STONE),
    d.merlons(-29, 10, 14),
    d.block(-12, 24, 42, d.STONE),
    d.courses(-12, 24, 40),
    d.opening(-12, 42, 24, 9),
    d.line("M-12-42v-9M0-42v-9M12-42v-9", d.WOOD, 1.8),
    d.block(-16, 32, 4, d.WOOD, 40),
    d.shape("M-18-51L0-64l18 13z", d.TILE),
    d.arch(-5, 9, 14),
    d.arch(-2, 3.5, 8, 24),
  ],
  via_mercatoris: () => [
    d.cypress(-32, 42),
    d.tree(27, 12),
    d.shape("M-39 0l4-6h70l4 6z", "#cfc6b2"),
    d.shape("M-28-17q-2-20 8-20h14q10 0 8 20z", d.MARBLE),
    d.line("M-19-17v-20M-8-17v-20", d.RED, 1.6),
    d.block(-30, 34, 8, d.WOOD, 10),
    d.line("M4-13h14", d.DARK, 1.2),
    d.moved(21, -2, 1.1, d.horse(0)),
    d.wheel(-22, -8, 6),
    d.wheel(-4, -8, 6),
  ],
  villa: () => [
    d.cypress(-34, 46),
    d.cypress(34, 40),
    house(-15, 30, 38),
    d.row(3, -10, 8, (x) => d.arch(x, 4, 7, 28)),
    d.block(-32, 64, 18, d.RED),
    d.row(5, -16, 8, (x) => d.column(x, 18)),
    d.roof(-32, 64, 18, 7),
    d.row(2, -36, 55, (x) => d.block(x, 17, 20) + d.gable(x, 17, 20, 6, d.RED) + d.arch(x + 5, 5, 9, 6)),
    d.pool(-16, 32),
  ],
  vinea: () => [
    d.moved(16, -14, 0.8, house(-14, 30, 22), d.arch(-4, 7, 12, 5)),
    d.shape("M-39 0q4-22 30-20t48 20z", "#9aa852"),
    d.line("M-33 0v-29M-13 0v-29M7 0v-29M-36-26h46", d.WOOD, 1.6),
    d.row(7, -33, 6.6, (x, n) => d.disc(x, -28 - (n % 2) * 2, 4.6, n % 2 ? d.PINE : d.LEAF)),
    d.row(4, -28, 10, (x) =>
      [
        [-1.6, -22],
        [1.6, -22],
        [0, -19.4],
        [0, -16.8],
      ]
        .map(([dx = 0, y = 0]) => d.disc(x + dx, y, 1.9, d.PURPLE))
        .join(""),
    ),
    d.amphora(22),
    d.amphora(30),
  ],
};

/** For a host's civic building that names no picture. */
export function basilica(): string[] {
  return [
    d.block(-18, 36, 40),
    d.gable(-18, 36, 40, 9, d.RED),
    d.row(3, -12, 9.5, (x) => d.arch(x, 5, 8, 29)),
    house(-34, 68, 20),
    d.row(6, -29, 10, (x) => d.arch(x, 7, 14)),
  ];
}

/** It stands in front of a building that is not activated yet. */
export const SCAFFOLD = d.line(
  "M-30 0v-40M0 0v-44M30 0v-40M-34-16h68M-34-33h68M-30 0L0-16 30-33",
  "#c98a2a",
  1.8,
);
