/** Divides the land among the regions: each spot belongs to its nearest city, unless that is too far away. */

import { Delaunay } from "d3-delaunay";
import { between, distance, type Point } from "../../../../ui/pieces/points";
import type { Region } from "../../pieces/regions";
import { boxAround, boxAt, pathThrough } from "../geometry";
import type { MapLayout } from "../layout/layout";

/** `region` is null for the land around Rome. Both are SVG paths. */
type Territory = { region: Region | null; area: string; border: string };

/** Land that is about half this far from every city belongs to nobody. */
const UNOWNED_DISTANCE = 175;
const GRID = 70;
const BEND_LENGTH = 9;

export function territoriesOf({ sites, regions, city }: MapLayout): Territory[] {
  const box = boxAround(
    sites.map((site) => boxAt(site, 0)),
    2 * UNOWNED_DISTANCE,
  );
  const wild: Point[] = [];
  for (let x = box.x; x <= box.x + box.width; x += GRID)
    for (let y = box.y; y <= box.y + box.height; y += GRID)
      if (sites.every((site) => distance(site, { x, y }) > UNOWNED_DISTANCE)) wild.push({ x, y });

  const nearest = Delaunay.from(
    [...sites, ...wild],
    ({ x }) => x,
    ({ y }) => y,
  );
  const cells = nearest.voronoi([box.x, box.y, box.x + box.width, box.y + box.height]);
  const owners = sites.map(({ id }) => city(id)?.region ?? null);

  return [null, ...regions].map((region) => {
    const territory = { region, area: "", border: "" };
    for (const [index, site] of sites.entries()) {
      if (owners[index] !== region) continue;
      const corners = (cells.cellPolygon(index) ?? []).map(([x, y]) => ({ x, y }));
      const edges = corners.slice(1).map((end, corner) => ({ start: corners[corner] ?? end, end }));
      territory.area += `${pathThrough(edges.flatMap(({ start, end }) => winding(start, end)))}Z`;
      for (const { start, end } of edges) {
        const beyond = between(site, between(start, end), 1.001);
        if (owners[nearest.find(beyond.x, beyond.y, index)] !== region)
          territory.border += pathThrough(winding(start, end));
      }
    }
    return territory;
  });
}

/** A straight edge as a natural line. The bends depend on the position alone, so both of its sides get the same. */
function winding(start: Point, end: Point): Point[] {
  const steps = Math.ceil(distance(start, end) / BEND_LENGTH) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = between(start, end, step / steps);
    return {
      x: x + 7 * Math.sin(y / 23 + x / 71) + 2.5 * Math.sin(y / 7.3),
      y: y + 7 * Math.sin(x / 27 - y / 59) + 2.5 * Math.sin(x / 6.1),
    };
  });
}
