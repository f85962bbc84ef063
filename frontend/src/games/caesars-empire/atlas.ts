/** The table's components, laid out on the map. */

import { type Point, project } from "./map/projection";
import type { City, Components, Place, Public } from "./types.gen";

export type Site = Place & Point;
export type CitySite = City & Point;
export type Stretch = { id: string; from: Site; to: Site; roads: number };
export type Box = Point & { width: number; height: number };

export type Atlas = {
  rome: Site;
  cities: CitySite[];
  sites: Site[];
  links: Stretch[];
  bounds: Box;
  site(id: string): Site;
  /** Undefined for Rome. */
  city(id: string): CitySite | undefined;
  neighbours(id: string): Site[];
};

const MARGIN = { x: 74, y: 52 };

export function linkId(here: string, there: string): string {
  return here < there ? `${here}/${there}` : `${there}/${here}`;
}

export function linksAlong(places: readonly string[]): string[] {
  return places.slice(1).map((there, index) => linkId(places[index] ?? there, there));
}

export function layOut(components: Components, size: Public["map"]): Atlas {
  const sides = size === "large" ? [components.small_map, components.extension] : [components.small_map];
  const placed = <P extends Place>(place: P) => ({ ...place, ...project(place.lon, place.lat) });
  const rome = placed(components.rome);
  const cities = sides.flatMap((side) => side.cities.map(placed));
  const sites = [rome, ...cities];
  const byId = new Map(cities.map((city) => [city.id, city]));
  const site = (id: string) => byId.get(id) ?? rome;
  const links = sides
    .flatMap((side) => side.links)
    .map(({ between: [from, to], roads }) => ({
      id: linkId(from, to),
      from: site(from),
      to: site(to),
      roads,
    }));
  return {
    rome,
    cities,
    sites,
    links,
    bounds: around(sites),
    site,
    city: (id) => byId.get(id),
    neighbours: (id) => links.flatMap(({ from, to }) => (from.id === id ? [to] : to.id === id ? [from] : [])),
  };
}

function around(points: Point[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - MARGIN.x;
  const y = Math.min(...ys) - MARGIN.y;
  return { x, y, width: Math.max(...xs) + MARGIN.x - x, height: Math.max(...ys) + MARGIN.y - y };
}
