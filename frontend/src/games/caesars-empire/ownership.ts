/** Who owns which cities, links and treasures, and what they are worth. It is derived from the view's claims. */

import { linksAlong } from "./map/layout/layout";
import type { Claim, Public, Treasure } from "./types.gen";

export type Holding = {
  cities: string[];
  treasures: Treasure[];
  roadsLeft: number;
  ways: number;
  worth: { cities: number; different_goods: number; same_goods: number; gold: number };
  treasureWorth: number;
  score: number;
};

export type Ownership = {
  cityOwners: Map<string, number>;
  linkOwners: Map<string, number>;
  holdings: Holding[];
};

export function cityOf({ chain }: Pick<Claim, "chain">): string {
  return chain.at(-1) ?? "";
}

export function ownershipOf(game: Public): Ownership {
  const { claims } = game;
  return {
    cityOwners: new Map(claims.map((claim) => [cityOf(claim), claim.seat])),
    linkOwners: new Map(claims.flatMap(({ chain, seat }) => linksAlong(chain).map((link) => [link, seat]))),
    holdings: game.tallies.map(([roadsLeft, cityWorth, different_goods, same_goods, gold], seat) => {
      const worth = { cities: cityWorth, different_goods, same_goods, gold };
      const cities = claims.filter((claim) => claim.seat === seat).map(cityOf);
      const ways = claims.reduce((sum, claim) => sum + (claim.way?.points[seat] ?? 0), 0);
      const treasureWorth = worth.different_goods + worth.same_goods + worth.gold;
      return {
        cities,
        treasures: cities.flatMap((city) => game.treasures[city] ?? []),
        roadsLeft,
        ways,
        worth,
        treasureWorth,
        score: ways + worth.cities + treasureWorth,
      };
    }),
  };
}
