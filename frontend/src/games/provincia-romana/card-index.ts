/** Looks up a table's cards by id. */

import type { Building, Components, Opes, SenateCard } from "./types.gen";

export const DECK_ORDER = ["opes", "senate", "buildings"] as const;

export type Named = ({ deck: "buildings" } & Building) | ({ deck: "senate" } & SenateCard);
export type Face = Named | ({ deck: "opes" } & Opes);

export type CardIndex = { face(id: string): Face; name(id: string): string };

export function indexCards(components: Components): CardIndex {
  const faces: Face[] = [
    ...components.buildings.map((card) => ({ deck: "buildings" as const, ...card })),
    ...components.senate.map((card) => ({ deck: "senate" as const, ...card })),
    ...components.opes.map((card) => ({ deck: "opes" as const, ...card })),
  ];
  const byId = new Map(faces.map((face) => [face.id, face]));
  function face(id: string): Face {
    const found = byId.get(id);
    if (!found) throw new Error(`This table has no card called ${id}`);
    return found;
  }
  return { face, name: (id) => nameOf(face(id)) };
}

function nameOf(face: Face): string {
  return face.deck === "opes" ? "Opes" : face.name;
}

/** The key of a card's name among our pictures and translations. A host's own card is usually in neither. */
export function keyOf(name: string): string {
  return name.toLowerCase().replaceAll(" ", "_");
}

export function fightRounds({ bellum }: Components): number[] {
  return [...new Set(bellum.map((card) => card.round))].sort((a, b) => a - b);
}

/** The strengths that the Gauls may have in a round, as "4–6". */
export function gaulsRange(components: Components, round: number): string {
  const strengths = components.bellum.filter((card) => card.round === round).map((card) => card.strength);
  return [...new Set([Math.min(...strengths), Math.max(...strengths)])].join("–");
}
