/**
 * The colours and shapes that the drawings are put together from, as SVG text. The ground is at y = 0, and light
 * comes from the left. `x` is a shape's left edge, or the middle of one that stands alone, such as a tree.
 */

export const PLASTER = "#f0dfb8";
export const MARBLE = "#fdf6e3";
export const STONE = "#d3b98a";
export const ROCK = "#a39c90";
export const BRICK = "#cd8259";
export const TILE = "#b8492e";
export const RED = "#962c20";
export const WOOD = "#96652f";
export const DARK = "#4a2f1c";
export const GOLD = "#e2ac3c";
export const IRON = "#aab4bb";
export const WATER = "#58a3bf";
export const LEAF = "#5f8a3c";
export const PINE = "#35592f";
export const PURPLE = "#6f3684";
export const SKIN = "#e9bb8e";

export const shape = (d: string, fill: string) => `<path d="${d}" fill="${fill}"/>`;
export const shade = (d: string, opacity = 0.16) =>
  `<path d="${d}" fill="#3a1c08" opacity="${opacity}" stroke="none"/>`;
export const line = (d: string, colour: string, width = 1) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-opacity="1" stroke-width="${width}" stroke-linecap="round"/>`;
export const disc = (x: number, y: number, r: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
export const moved = (x: number, y: number, scale: number, ...parts: string[]) =>
  `<g transform="translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})">${parts.join("")}</g>`;

export function row(
  count: number,
  x: number,
  pitch: number,
  draw: (x: number, index: number) => string,
): string {
  return Array.from({ length: count }, (_, index) => draw(x + index * pitch, index)).join("");
}

/** A wall, with its right side in shadow. */
export function block(x: number, width: number, height: number, fill = PLASTER, base = 0): string {
  const side = Math.min(6, width / 4);
  return (
    shape(`M${x} ${-base}v${-height}h${width}v${height}z`, fill) +
    shade(`M${x + width - side} ${-base}v${-height}h${side}v${height}z`)
  );
}

/** A tiled roof on a wall of that width and height. */
export function roof(x: number, width: number, on: number, height = 9): string {
  const ribs = Math.round(width / 4.5);
  const tiles = row(
    ribs - 1,
    1,
    1,
    (n) => `M${x - 3 + (n * (width + 6)) / ribs} ${-on}L${x + 3 + (n * (width - 6)) / ribs} ${-on - height}`,
  );
  return (
    shade(`M${x} ${-on}h${width}v2.5H${x}z`, 0.25) +
    shape(`M${x - 3} ${-on}l6 ${-height}h${width - 6}l6 ${height}z`, TILE) +
    line(tiles, "#8c3320", 0.5)
  );
}

export function gable(x: number, width: number, on: number, height: number, fill = GOLD): string {
  const middle = x + width / 2;
  return (
    shape(`M${x - 2} ${-on}v-3L${middle} ${-on - 3 - height}L${x + width + 2} ${-on - 3}v3z`, MARBLE) +
    shape(`M${x + 6} ${-on - 3.5}L${middle} ${-on - height}L${x + width - 6} ${-on - 3.5}z`, fill)
  );
}

export const archPath = (x: number, width: number, height: number, base = 0) =>
  `M${x} ${-base}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${-base}z`;
export const arch = (x: number, width: number, height: number, base = 0, fill = DARK) =>
  shape(archPath(x, width, height, base), fill);
export const opening = (x: number, base: number, width = 3.5, height = 5) =>
  shape(`M${x} ${-base}v${-height}h${width}v${height}z`, DARK);

/** A wall with arches that the sky shows through. */
export function arcade(x: number, count: number, pitch: number, height: number, base = 0): string {
  const holes = row(count, x + pitch * 0.18, pitch, (at) => archPath(at, pitch * 0.64, height * 0.8, base));
  return `<path fill-rule="evenodd" fill="${STONE}" d="M${x} ${-base}v${-height}h${count * pitch}v${height}z${holes}"/>`;
}

export const column = (x: number, height: number, base = 0) =>
  shape(`M${x - 2.4} ${-base}v-1.5h.8v${3 - height}h-.8v-1.5h4.8v1.5h-.8v${height - 3}h.8v1.5z`, MARBLE);
export const merlons = (x: number, count: number, on: number, fill = STONE) =>
  shape(
    row(count, x, 6, (at) => `M${at} ${-on}v-3.5h3.6v3.5z`),
    fill,
  );
export const courses = (x: number, width: number, height: number) =>
  line(
    row(
      Math.floor(height / 6),
      6,
      6,
      (y, n) =>
        `M${x} ${-y}h${width}${row(Math.floor(width / 11), x + 4 + (n % 2) * 5, 11, (at) => `M${at} ${-y}v6`)}`,
    ),
    "#00000024",
    0.5,
  );
export const stakes = (x: number, count: number, height: number) =>
  shape(
    row(count, x, 4, (at, n) => `M${at} 0v${(n % 3) - height}l2-4 2 4V0z`),
    WOOD,
  );
export const awning = (x: number, stripes: number, on: number, colour = RED) =>
  row(stripes, x, 5, (at, n) => shape(`M${at} ${-on - 7}h5v6a2.5 2 0 0 1-5 0z`, n % 2 ? MARBLE : colour));

export const cypress = (x: number, height = 34) =>
  shape(`M${x} ${-height}q9 ${height * 0.65} 2 ${height}h-4q-7 ${-height * 0.35} 2 ${-height}z`, PINE);
export const tree = (x: number, size = 9, fruit = "") =>
  line(`M${x} 0v${-size * 1.6}`, DARK, 2) +
  disc(x + size / 3, -size * 1.9, size * 0.85, PINE) +
  disc(x - size / 4, -size * 2.1, size * 0.9, LEAF) +
  (fruit &&
    row(4, 0, 1, (n) => disc(x - size * 0.6 + n * size * 0.4, -size * (1.7 + (n % 2) * 0.7), 1.4, fruit)));
export const amphora = (x: number, base = 0) =>
  moved(x, -base, 1, shape("M-1 0q-5-6-2-9l1.5-1v-2h-1v-1h5v1h-1v2L3-9q3 3-2 9z", BRICK));
export const shield = (x: number, y: number) =>
  moved(
    x,
    y,
    1,
    shape("M-3.5-6q3.5-1 7 0V6q-3.5 1-7 0z", RED),
    line("M0-4v8M-2 0h4", GOLD, 0.7),
    disc(0, 0, 1.2, GOLD),
  );
export const banner = (x: number, height: number) =>
  line(`M${x} 0v${-height}M${x - 5} ${3 - height}h10`, DARK) +
  shape(`M${x - 4.5} ${3 - height}h9v10l-4.5-2-4.5 2z`, RED) +
  disc(x, 7 - height, 1.6, GOLD);
export const smoke = (x: number, y: number) =>
  `<g fill="#f4f0e8" stroke="none" opacity=".8">${row(3, 0, 1, (n) => disc(x + n * 4, y - n * 6, 3 + n, "inherit"))}</g>`;
export const wheel = (x: number, y: number, r: number) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="none" stroke="${DARK}" stroke-opacity="1" stroke-width="${1 + r / 9}"/>` +
  line(
    `M${x - r} ${y}h${2 * r}M${x} ${y - r}v${2 * r}M${x - r * 0.7} ${y - r * 0.7}l${r * 1.4} ${r * 1.4}m0 ${-r * 1.4}l${-r * 1.4} ${r * 1.4}`,
    DARK,
    0.9,
  );
export const pool = (x: number, width: number) =>
  shape(`M${x} 0q-2-6 5-6h${width - 10}q7 0 5 6z`, WATER) +
  line(
    row(Math.floor(width / 14), x + 5, 14, (at) => `M${at} -3q2-2 4 0t4 0`),
    "#dff3f7",
    0.7,
  );
export const person = (x: number, robe = MARBLE) =>
  shape(`M${x - 2.6} 0l.8-8q1.8-1.5 3.6 0l.8 8z`, robe) + disc(x, -10.5, 1.9, SKIN);
export const horse = (x: number, fill = "#8a5a34") =>
  moved(
    x,
    0,
    1,
    line("M-8-8v8M-5.5-8l-1 8M4-8v8M6.5-8l1.5 8", fill, 1.7),
    line("M-9-13q-4 1-3 8", DARK, 1.4),
    shape("M-9.5-11q0-4 5-3.5h7l4-7 2-1.5 5.5 5-1.5 2-3.5-1.5-1.5 7q0 4-5 3.5h-7q-5 .5-5-4z", fill),
    line("M3-15l4-7", DARK, 1.3),
  );

/** An address for an `<img>`, which costs the page one element however detailed the drawing is. */
export function asImage(viewBox: string, ...parts: string[]): string {
  const style = 'stroke="#4a2f1c" stroke-opacity=".5" stroke-width=".55" stroke-linejoin="round"';
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" ${style}>${parts.join("")}</svg>`)}`;
}
