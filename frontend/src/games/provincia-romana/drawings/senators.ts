/** A drawing of each Senate card: people, and the thing that they are about. The frame is that of the buildings. */

import * as d from "./parts";

type Look = { robe?: string; trim?: string; hair?: string; hand?: [x: number, y: number] };

/** A standing figure, 56 high, who faces right and holds out a hand. */
function figure({
  robe = d.MARBLE,
  trim = d.PURPLE,
  hair = "#4a3324",
  hand: [x, y] = [15, -32],
}: Look = {}): string {
  return [
    d.line(`M4-39L${x} ${y}`, d.SKIN, 3.4),
    d.shape("M-12 0q0-24 3-39 2-5 9-5t9 5Q12-24 11 0z", robe),
    d.shade("M4-43q4 1 5 4Q12-24 11 0H5q3-22-1-43z", 0.12),
    d.line("M-7-41Q-4-27 10-21M-11-5q10 3 21-2", trim, 2.4),
    d.line("M-9-29q6 12 18 14M-10-19q6 8 14 9", "#00000030", 0.7),
    d.disc(0, -50, 6.2, d.SKIN),
    d.shape("M-6.5-48q-2-10 7-9.5 5 0 5.5 4.5-6-1-8 1l-1.5 6z", hair),
    d.disc(3, -50.5, 0.6, d.DARK),
  ].join("");
}

const at = (x: number, look?: Look) => d.moved(x, 0, 1, figure(look));
const facing = (x: number, look?: Look) => d.moved(x, 0, -1, figure(look));
const purse = (x: number, y: number) =>
  d.moved(x, y, 1, d.shape("M-3-7h6l-1 3q7 5 3 9h-10q-4-4 3-9z", d.WOOD), d.disc(0, 1, 2.2, d.GOLD));
const wreath = (x: number, y: number, r: number) =>
  d.row(
    12,
    0,
    1,
    (n) =>
      `<ellipse rx="${r / 5.5}" ry="${r / 2.6}" fill="${n % 2 ? d.LEAF : d.PINE}" transform="translate(${x} ${y}) rotate(${n * 26 - 53}) translate(${r}) rotate(${n < 6 ? 25 : -25})"/>`,
  );
const helmet = (x: number) =>
  d.shape(`M${x - 7} -48q0-10 7-10t7 6h-8v7z`, d.IRON) +
  d.shape(`M${x - 9} -55q8-14 17-2l-4 1q-5-4-9 1z`, d.RED);
const legionary = (x: number) =>
  at(x, { robe: d.RED, trim: d.IRON, hand: [13, -34] }) +
  helmet(x) +
  d.line(`M${x + 13} 0v-62`, d.DARK, 1.1) +
  d.moved(x + 1, -19, 2.3, d.shield(0, 0));
const lectern = (x: number) => d.block(x - 8, 16, 22, d.MARBLE) + d.block(x - 10, 20, 3, d.MARBLE, 22);

export const SENATORS: Record<string, () => string[]> = {
  aediles: () => [
    d.moved(20, 0, 0.5, d.block(-25, 50, 44), d.roof(-25, 50, 44, 14), d.arch(-2, 14, 26)),
    at(-16, { trim: d.RED }),
    d.moved(-1, -25, 2.9, d.shield(0, 0)),
  ],
  architectus: () => [
    d.column(31, 44),
    at(-17, { robe: "#d9c08a", trim: d.WATER, hair: "#b9b4ac" }),
    d.shape("M-2-45h27v24H-2z", d.MARBLE),
    d.line("M2-25h19M4-25v-10M9-25v-10M14-25v-10M19-25v-10M2-35l9.5-7 9.5 7z", "#2c5572", 0.9),
    d.line("M3-21L0 0M20-21l3 21", d.WOOD, 1.6),
  ],
  commercium: () => [
    at(-20, { robe: d.WATER, trim: d.GOLD, hand: [16, -42] }),
    d.line("M14 0v-48M-1-42l30-6M-1-42l-6 16M-1-42l6 16M29-48l-6 16M29-48l6 16", "#a87820", 1.2),
    d.shape("M-8-26H6q-7 7-14 0zM22-32h14q-7 7-14 0z", d.GOLD),
    d.block(-5, 8, 5, d.TILE, 26),
    d.disc(29, -35, 3, d.GOLD),
    d.amphora(22),
    d.amphora(30),
  ],
  concussio: () => [
    at(-16, { robe: "#4b4450", trim: d.RED, hand: [19, -43] }),
    facing(22, { hand: [13, -27] }),
    purse(7, -21),
    d.row(3, 0, 1, (n) => d.disc(3 + n * 3, -11 + n * 4, 1.7, d.GOLD)),
  ],
  coniuratio: () => [
    d.column(32, 58),
    at(-20, { robe: "#3b3440", trim: "#3b3440", hair: "#3b3440", hand: [14, -44] }),
    facing(14, { robe: "#5a2530", trim: "#5a2530", hair: "#5a2530", hand: [12, -28] }),
    d.shape("M-7-46l1.5-15L-4-46z", d.IRON),
    d.line("M-9-46h7", d.GOLD, 1.3),
    d.line("M2-24v-10", d.WOOD, 1.8),
    d.shape("M-1-34q-2-5 3-9 5 5 3 9z", "#f08a24"),
  ],
  consuetudo: () => [
    at(-16, { hand: [16, -29] }),
    facing(17, { robe: "#e3b877", trim: d.RED, hair: "#b9b4ac", hand: [16, -29] }),
    d.disc(0.5, -29, 2.6, d.SKIN),
  ],
  consul: () => [
    d.banner(-29, 58),
    d.row(3, 25, 2, (x) => d.line(`M${x} 0v-46`, d.WOOD, 2)),
    d.line("M24-10h6M24-22h6M24-34h6", d.RED, 1.4),
    d.shape("M30-44l8-3v11l-8-3z", d.IRON),
    at(-3, { robe: d.PURPLE, trim: d.GOLD, hand: [17, -50] }),
    d.line("M-9-52q6-5 12-2", d.GOLD, 2),
  ],
  corruptio: () => [
    at(-19, { robe: "#e3b877", trim: d.RED, hand: [17, -33] }),
    at(21, { hair: "#b9b4ac", hand: [-16, -22] }),
    purse(1, -27),
    d.row(3, -4, 5, (x) => d.disc(x, -2, 2, d.GOLD)),
  ],
  gloria: () => [
    wreath(3, -32, 25),
    d.moved(3, -8, 0.85, figure({ robe: d.RED, trim: d.GOLD, hand: [14, -54] })),
    d.block(-10, 26, 8, d.MARBLE),
  ],
  legio: () => [d.moved(0, -2, 0.9, legionary(-24), legionary(26)), legionary(0)],
  patronus: () => [
    at(-17, { hair: "#b9b4ac", hand: [19, -27] }),
    d.block(8, 14, 10, "#d9d6cf"),
    d.block(22, 14, 10, d.TILE),
    d.block(14, 15, 9, d.WOOD, 10),
    d.amphora(21, 19),
    d.row(2, 3, 5, (x, n) => d.disc(x, -22 + n * 5, 1.9, d.GOLD)),
  ],
  praetor: () => [
    at(-14, { trim: d.RED, hand: [18, -36] }),
    lectern(19),
    d.shape("M9-45h20v20H9z", d.WOOD),
    d.shape("M11-43h16v16H11z", "#3b3440"),
    d.line("M14-39h10M14-35h10M14-31h6", d.GOLD, 0.9),
    d.disc(27, -27, 3.4, d.RED),
  ],
};
