/** Places, moves and holdings in whole sentences: for the names of controls, tips and the board as text. */

import { joined, labelled } from "../../../i18n/format";
import type { Plan } from "../draft";
import { KINDS, stackOf } from "../holdings/stacks";
import { cityOf, type Holding } from "../ownership";
import type { Stage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Way } from "../types.gen";
import { capitalOf } from "./capital";
import { wayLetter } from "./moves";

export function siteInBrief(stage: Stage, id: string): string {
  const sentences = [
    siteFacts(stage, id),
    siteStatus(stage, id),
    stage.draft.earlierStarts.value.has(id) && t("startHere"),
  ];
  return labelled(stage.layout.site(id).name, sentences.filter(Boolean).join(" "));
}

/** Describes a place, with what it costs and pays to build there. */
export function siteInWords(stage: Stage, id: string): string {
  const plan = stage.draft.planFor(id);
  return plan ? `${siteInBrief(stage, id)} ${planInWords(stage, plan)}` : siteInBrief(stage, id);
}

export function siteFacts({ layout, game }: Stage, id: string): string {
  const city = layout.city(id);
  const treasure = game.value.treasures[id];
  return city && treasure ? t("cityFacts", { region: city.region.name, value: city.value, treasure }) : "";
}

/** Whether this viewer can build to a place, or why not. */
export function siteStatus({ layout, components, draft, ownership, play, seats }: Stage, id: string): string {
  if (id === layout.rome.id) return t("aboutRome");
  const owner = seats.value[ownership.value.cityOwners.get(id) ?? -1];
  if (owner) return t("claimedBy", { name: owner.name });
  if (draft.reachable.value.has(id)) return t("withinReach");
  if (draft.choice.value) return t("refusal-choose_way_first", { rome: capitalOf(components) });
  const { you, table } = play.state.value;
  const obstacle = draft.obstacleAt(id);
  if (obstacle?.type === "not_adjacent") return t("notAdjacent", { rome: capitalOf(components) });
  if (obstacle?.type === "too_few_roads")
    return t("refusal-too_few_roads", {
      needed: obstacle.needed,
      left: ownership.value.holdings[you.seat ?? -1]?.roadsLeft ?? 0,
    });
  return you.seat !== null && table.status === "playing" && !play.past ? t("notYourTurn") : t("unclaimed");
}

/** "From Roma via Tharros" */
export function approachInWords({ layout }: Stage, chain: string[]): string {
  const [start = "", ...passed] = chain.slice(0, -1).map((id) => layout.site(id).name);
  return t(passed.length ? "fromVia" : "from", { city: start, via: joined(passed) });
}

export function waysAhead({ preview: { ways, more_ways } }: Plan): string | false {
  return more_ways ? t("manyWaysAhead") : ways.length > 1 && t("waysAhead", { n: ways.length });
}

export function planInWords(stage: Stage, plan: Plan): string {
  const { chain, preview } = plan;
  const { roads, ways, city_adds, treasure_adds } = preview;
  const sentences = [
    labelled(approachInWords(stage, chain), `${t("roads", { n: roads })}.`),
    payoutInWords(stage, stage.draft.bestWay(ways)?.points ?? []),
    waysAhead(plan),
    t("adds", { city: city_adds, treasure: treasure_adds }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function wayInWords(stage: Stage, { cities, points }: Way, index: number): string {
  const passed = cities.slice(1, -1).map((id) => stage.layout.site(id).name);
  const name = t(passed.length ? "wayVia" : "way", { letter: wayLetter(index), via: joined(passed) });
  return `${name}. ${payoutInWords(stage, points)}`;
}

export function payoutInWords({ components, me, seats }: Stage, points: number[]): string {
  const shares = seats.value.flatMap(({ name }, seat) => {
    const share = points[seat];
    return share ? [t(seat === me.value ? "ownShare" : "share", { name, points: share })] : [];
  });
  return t(shares.length ? "pays" : "paysNothing", { rome: capitalOf(components), shares: joined(shares) });
}

export function lastMoveInWords(stage: Stage): string {
  const claim = stage.game.value.claims.at(-1);
  if (!claim) return "";
  const builder = stage.seats.value[claim.seat]?.name ?? "";
  const built = t("built", {
    name: builder,
    city: stage.layout.site(cityOf(claim)).name,
    approach: approachInWords(stage, claim.chain),
  });
  return claim.way ? `${built} ${payoutInWords(stage, claim.way.points)}` : built;
}

export function treasuresInWords({ treasures }: Holding): string {
  const stacks = KINDS.flatMap((kind) => {
    const { length } = stackOf(kind, treasures);
    return length ? [t("stack", { treasure: kind, n: length })] : [];
  });
  return t(stacks.length ? "ownsTreasures" : "noTreasures", { stacks: joined(stacks) });
}

export function holdingInWords(holding: Holding): string {
  const { roadsLeft, ways, worth, treasureWorth } = holding;
  return `${t("standing", { left: roadsLeft, ways, cities: worth.cities, treasures: treasureWorth })} ${treasuresInWords(holding)}`;
}
