/** Works out where the cities and links of the table's components lie on the map. */

import { translated } from "../../../../i18n/translations";
import type { Point } from "../../../../ui/pieces/points";
import { type Region, regionsOf } from "../../pieces/regions";
import type { Components, Place, Public, Side } from "../../types.gen";
import { project } from "../projection";
import { lineBetween, magnificationFor, pushApart } from "./spacing";

export type Site = Place & Point;
export type CitySite = Site & { region: Region; value: number };
export type MapLink = { id: string; from: Site; to: Site; roads: number; line: Point[] };

export type MapLayout = {
  rome: Site;
  cities: CitySite[];
  sites: Site[];
  links: MapLink[];
  /** The regions that have a city on this map. */
  regions: Region[];
  magnification: number;
  /** False for a map of so small an area that our coastlines are too coarse. */
  coasts: boolean;
  site(id: string): Site;
  /** Undefined for Rome. */
  city(id: string): CitySite | undefined;
  linksAt(id: string): { link: MapLink; to: Site }[];
  /** The line that follows the links through these places. */
  lineThrough(ids: readonly string[]): Point[];
};

const FINEST_COASTS = 5;

export function linkId(here: string, there: string): string {
  return here < there ? `${here}/${there}` : `${there}/${here}`;
}

export function linksAlong(places: readonly string[]): string[] {
  return places.slice(1).map((there, index) => linkId(places[index] ?? there, there));
}

function sidesOf({ small_map, large_map }: Components, size: Public["map"]): Side[] {
  if (size === "small") return [small_map];
  return large_map.adds_to_small_map ? [small_map, large_map] : [large_map];
}

/** A place's name, without the cost of laying the map out. */
export function placeName(components: Components, size: Public["map"], id: string): string {
  const cities = sidesOf(components, size).flatMap((side) => side.cities);
  return translated(cities.find((city) => city.id === id) ?? components.rome, "name");
}

export function layOut(components: Components, size: Public["map"]): MapLayout {
  const sides = sidesOf(components, size);
  const listed = sides.flatMap((side) => side.cities);
  const magnification = magnificationFor(
    [components.rome, ...listed].map(({ lon, lat }) => project(lon, lat)),
  );
  const placed = <P extends Place>(place: P) => ({
    ...place,
    name: translated<Place, "name">(place, "name"),
    ...project(place.lon, place.lat, magnification),
  });
  const regions = regionsOf(components).filter(({ id }) => listed.some(({ region }) => region === id));
  const rome = placed(components.rome);
  const cities = regions.flatMap((region) =>
    listed.filter((city) => city.region === region.id).map((city) => ({ ...placed(city), region })),
  );
  const sites = [rome, ...cities];
  pushApart(sites);

  const citiesById = new Map(cities.map((city) => [city.id, city]));
  const site = (id: string) => citiesById.get(id) ?? rome;
  const links = sides
    .flatMap((side) => side.links)
    .map(({ between: [here, there], roads }) => {
      const [from, to] = [site(here), site(there)];
      return { id: linkId(here, there), from, to, roads, line: lineBetween(from, to, sites) };
    });
  const linksById = new Map(links.map((link) => [link.id, link]));
  return {
    rome,
    cities,
    sites,
    links,
    regions,
    magnification,
    coasts: magnification <= FINEST_COASTS,
    site,
    city: (id) => citiesById.get(id),
    linksAt: (id) =>
      links
        .filter(({ from, to }) => from.id === id || to.id === id)
        .map((link) => ({ link, to: link.from.id === id ? link.to : link.from })),
    lineThrough: (ids) =>
      linksAlong(ids).flatMap((id, index) => {
        const link = linksById.get(id);
        return (link?.from.id === ids[index] ? link?.line : link?.line.toReversed()) ?? [];
      }),
  };
}
