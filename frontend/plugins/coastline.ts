/** A Vite plugin that turns Natural Earth's land outlines into one SVG path. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { geoPath, geoProjection } from "d3-geo";
import { feature } from "topojson-client";
import type { Topology } from "topojson-specification";
import type { Plugin } from "vite";
import { project } from "../src/games/caesars-empire/map/projection.ts";
import type { Point } from "../src/ui/pieces/points.ts";

const ID = "virtual:coastline";
const DEGREES = 180 / Math.PI;

type Window = readonly [northWest: Point, southEast: Point];

/** The area that is drawn: enough to fill a very wide or very tall box around the board. */
const DRAWN: Window = [project(-30, 72), project(58, 10)];
/** The area that is drawn in more detail, because the cities are there and people zoom in. */
const DETAILED: Window = [project(-12, 58), project(42, 27)];

function shores(): Point[][] {
  const path = createRequire(import.meta.url).resolve("world-atlas/land-50m.json");
  const world: Topology = JSON.parse(readFileSync(path, "utf8"));
  if (!world.objects.land) throw new Error(`${path} has no land`);
  const projection = geoProjection((lon, lat) => {
    const { x, y } = project(lon * DEGREES, lat * DEGREES);
    return [x, -y];
  })
    .scale(1)
    .translate([0, 0])
    .precision(0)
    .clipExtent([
      [DRAWN[0].x, DRAWN[0].y],
      [DRAWN[1].x, DRAWN[1].y],
    ]);
  const rings: Point[][] = [];
  const point = (x: number, y: number) => ({ x: Math.round(x), y: Math.round(y) });
  geoPath(projection, {
    moveTo: (x, y) => void rings.push([point(x, y)]),
    lineTo: (x, y) => void rings.at(-1)?.push(point(x, y)),
    beginPath() {},
    closePath() {},
    arc() {},
  })(feature(world, world.objects.land));
  return rings;
}

/** Drops each point that lies too near the last one kept to be seen. */
function thinned(ring: Point[]): Point[] {
  const [northWest, southEast] = DETAILED;
  const kept: Point[] = [];
  for (const { x, y } of ring) {
    const last = kept.at(-1);
    const detailed = x > northWest.x && x < southEast.x && y > northWest.y && y < southEast.y;
    if (!last || Math.hypot(x - last.x, y - last.y) >= (detailed ? 2.5 : 8)) kept.push({ x, y });
  }
  return kept;
}

function outline(ring: Point[]): string {
  const steps = ring.map(({ x, y }, index) => {
    const last = ring[index - 1];
    return last ? `${x - last.x} ${y - last.y}` : `M${x} ${y}l`;
  });
  return `${steps.join(" ").replaceAll(" -", "-")}z`;
}

/** Makes `import land from "virtual:coastline"` an SVG path of the Roman world, from Natural Earth. */
export function coastline(): Plugin {
  return {
    name: "coastline",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const rings = shores().map(thinned);
      const visible = rings.filter((ring) => ring.length > 3);
      return `export default ${JSON.stringify(visible.map(outline).join(""))}`;
    },
  };
}
