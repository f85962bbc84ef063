/** The board in words, beginning with what there is to decide. */

import { Fragment } from "preact";
import { labelled } from "../../../i18n/format";
import { Lines } from "../../../ui/prose";
import { inRegionOrder } from "../holdings/stacks";
import type { Site } from "../map/layout/layout";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import { capitalOf } from "../wording/capital";
import { holdingInWords, lastMoveInWords, planInWords, siteFacts, wayInWords } from "../wording/sentences";
import { t as says } from "./texts/en.ftl";

export function AsText({ stage }: OnStage) {
  const ways = stage.game.value.ways ?? [];
  const lastMove = lastMoveInWords(stage);
  return (
    <>
      <Reachable stage={stage} />
      <Lines title={t("equalWays")} of={ways.map((way, index) => wayInWords(stage, way, index))} />
      {lastMove && (
        <>
          <h3>{says("lastMove")}</h3>
          <p>{lastMove}</p>
        </>
      )}
      <Players stage={stage} />
      <Places stage={stage} />
    </>
  );
}

function Reachable({ stage }: OnStage) {
  const { layout, draft, ownership } = stage;
  const cities = layout.cities.filter(({ id }) => draft.reachable.value.has(id));
  if (cities.length === 0) return null;
  return (
    <>
      <h3>{says("reachable")}</h3>
      <ul>
        {cities.map(({ id, name }) => {
          const beyond = layout
            .linksAt(id)
            .filter(({ to }) => to !== layout.rome && !ownership.value.cityOwners.has(to.id))
            .map(({ to }) => to.name);
          return (
            <li key={id}>
              {labelled(<b>{name}</b>, siteFacts(stage, id))}{" "}
              {beyond.length > 0 && says("beyond", { cities: beyond.join(", "), many: beyond.length })}
              <Lines of={draft.plansFor(id).map((plan) => planInWords(stage, plan))} />
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Players({ stage: { layout, ownership, play, seats } }: OnStage) {
  const { you, result } = play.state.value;
  return (
    <>
      <h3>{says("players")}</h3>
      {ownership.value.holdings.map((holding, seat) => {
        const cities = inRegionOrder(layout, holding.cities).map(
          ({ name, region, value }) => `${name} (${region.name} ${value})`,
        );
        const score = result?.scores[seat] ?? holding.score;
        return (
          <Fragment key={seat}>
            <h4>
              {says(seat === you.seat ? "ownPlayer" : "player", {
                name: seats.value[seat]?.name ?? "",
                score,
              })}
            </h4>
            <p>
              {holdingInWords(holding)}{" "}
              {says(cities.length ? "cities" : "noCities", { cities: cities.join(", ") })}
            </p>
          </Fragment>
        );
      })}
    </>
  );
}

function Places({ stage }: OnStage) {
  const { layout, ownership } = stage;
  const isClaimed = ({ id }: Site) => ownership.value.cityOwners.has(id);
  const unclaimed = layout.cities.filter((city) => !isClaimed(city));
  const list = (sites: Site[]) =>
    sites.length > 0 && (
      <ul>
        {sites.map((site) => (
          <Place key={site.id} stage={stage} site={site} />
        ))}
      </ul>
    );
  return (
    <>
      <h3>{says("unclaimed", { n: unclaimed.length })}</h3>
      {list(unclaimed)}
      <h3>{says("network", { rome: capitalOf(stage.components) })}</h3>
      {list([layout.rome, ...layout.cities.filter(isClaimed)])}
    </>
  );
}

function Place({ stage, site: { id, name } }: OnStage & { site: Site }) {
  const { layout, ownership, seats } = stage;
  const paved: string[] = [];
  const free: string[] = [];
  for (const { link, to } of layout.linksAt(id)) {
    const builder = seats.value[ownership.value.linkOwners.get(link.id) ?? -1];
    const facts = { to: to.name, roads: link.roads };
    if (builder) paved.push(says("pavedLink", { ...facts, owner: builder.name }));
    else free.push(says("freeLink", facts));
  }
  const owner = seats.value[ownership.value.cityOwners.get(id) ?? -1];
  const sentences = [
    owner ? t("claimedBy", { name: owner.name }) : siteFacts(stage, id),
    paved.length > 0 && says("paved", { links: paved.join(", ") }),
    free.length > 0 && says("free", { links: free.join(", ") }),
  ];
  return <li>{labelled(<b>{name}</b>, sentences.filter(Boolean).join(" "))}</li>;
}
