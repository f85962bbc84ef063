/** The board in words, beginning with what there is to decide. */

import { Fragment } from "preact";
import { count } from "../../i18n/format";
import { translated } from "../../i18n/language";
import { Lines } from "../../ui/prose";
import type { Site } from "./atlas";
import { inRegionOrder } from "./holdings/stacks";
import { holdingInWords, lastMoveInWords, planInWords, siteFacts, wayInWords } from "./sentences";
import type { OnStage } from "./stage";
import { capitalOf, t } from "./texts";

const says = translated({
  en: {
    reachable: "Cities you can build to",
    beyond: (cities: string) => `Unclaimed beyond it: ${cities}.`,
    lastMove: "Last move",
    players: "Players",
    player: (name: string, own: boolean, score: number) =>
      `${name}${own ? " (you)" : ""}: ${count(score, "point", "points")}`,
    cities: (cities: string) => (cities ? `Cities: ${cities}.` : "No cities."),
    unclaimed: (n: number) => `Unclaimed cities: ${n}`,
    network: (rome: string) => `${rome} and the claimed cities`,
    paved: (links: string) => `Roads to ${links}.`,
    free: (links: string) => `Free links to ${links}.`,
    pavedBy: (roads: string, owner: string) => `${roads} by ${owner}`,
  },
  de: {
    reachable: "Städte, zu denen du bauen kannst",
    beyond: (cities) => `Dahinter verfügbar: ${cities}.`,
    lastMove: "Letzter Zug",
    players: "Spieler",
    player: (name, own, score) => `${name}${own ? " (du)" : ""}: ${count(score, "Punkt", "Punkte")}`,
    cities: (cities) => (cities ? `Städte: ${cities}.` : "Keine Städte."),
    unclaimed: (n) => `Verfügbare Städte: ${n}`,
    network: (rome) => `${rome} und die beanspruchten Städte`,
    paved: (links) => `Straßen nach ${links}.`,
    free: (links) => `Freie Strecken nach ${links}.`,
    pavedBy: (roads, owner) => `${roads} von ${owner}`,
  },
});

export function AsText({ stage }: OnStage) {
  const ways = stage.game.value.ways ?? [];
  const lastMove = lastMoveInWords(stage);
  return (
    <>
      <Reachable stage={stage} />
      <Lines title={t().equalWays} of={ways.map((way, index) => wayInWords(stage, way, index))} />
      {lastMove && (
        <>
          <h3>{says().lastMove}</h3>
          <p>{lastMove}</p>
        </>
      )}
      <Players stage={stage} />
      <Places stage={stage} />
    </>
  );
}

function Reachable({ stage }: OnStage) {
  const { atlas, draft, ledger } = stage;
  const cities = atlas.cities.filter(({ id }) => draft.reachable.value.has(id));
  if (cities.length === 0) return null;
  return (
    <>
      <h3>{says().reachable}</h3>
      <ul>
        {cities.map(({ id, name }) => {
          const beyond = atlas
            .linksAt(id)
            .filter(({ to }) => to !== atlas.rome && !ledger.value.cityOwners.has(to.id))
            .map(({ to }) => to.name);
          return (
            <li key={id}>
              <b>{name}</b>: {siteFacts(stage, id)} {beyond.length > 0 && says().beyond(beyond.join(", "))}
              <Lines of={draft.plansFor(id).map((plan) => planInWords(stage, plan))} />
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Players({ stage: { atlas, ledger, play, seats } }: OnStage) {
  const { you, result } = play.state.value;
  return (
    <>
      <h3>{says().players}</h3>
      {ledger.value.holdings.map((holding, seat) => {
        const cities = inRegionOrder(atlas, holding.cities).map(
          ({ name, region, value }) => `${name} (${region.name} ${value})`,
        );
        const score = result?.scores[seat] ?? holding.score;
        return (
          <Fragment key={seat}>
            <h4>{says().player(seats.value[seat]?.name ?? "", seat === you.seat, score)}</h4>
            <p>
              {holdingInWords(holding)} {says().cities(cities.join(", "))}
            </p>
          </Fragment>
        );
      })}
    </>
  );
}

function Places({ stage }: OnStage) {
  const { atlas, ledger } = stage;
  const isClaimed = ({ id }: Site) => ledger.value.cityOwners.has(id);
  const unclaimed = atlas.cities.filter((city) => !isClaimed(city));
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
      <h3>{says().unclaimed(unclaimed.length)}</h3>
      {list(unclaimed)}
      <h3>{says().network(capitalOf(stage.components))}</h3>
      {list([atlas.rome, ...atlas.cities.filter(isClaimed)])}
    </>
  );
}

function Place({ stage, site: { id, name } }: OnStage & { site: Site }) {
  const { atlas, ledger, seats } = stage;
  const paved: string[] = [];
  const free: string[] = [];
  for (const { link, to } of atlas.linksAt(id)) {
    const builder = seats.value[ledger.value.linkOwners.get(link.id) ?? -1];
    const roads = t().roads(link.roads);
    if (builder) paved.push(`${to.name} (${says().pavedBy(roads, builder.name)})`);
    else free.push(`${to.name} (${roads})`);
  }
  const owner = seats.value[ledger.value.cityOwners.get(id) ?? -1];
  const sentences = [
    owner ? t().claimedBy(owner.name) : siteFacts(stage, id),
    paved.length > 0 && says().paved(paved.join(", ")),
    free.length > 0 && says().free(free.join(", ")),
  ];
  return (
    <li>
      <b>{name}</b>: {sentences.filter(Boolean).join(" ")}
    </li>
  );
}
