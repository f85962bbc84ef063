/** Describes what a player has won so far, for the board as text. */

import { joined, labelled } from "../../../i18n/format";
import { SeatName } from "../../../ui/pieces/Emblem";
import { Lines } from "../../../ui/prose";
import { aboutCard, cardName } from "../pieces/card-texts";
import { aPatrician, patricianName, provinceName, scoresNow } from "../pieces/names";
import { holdingsOf, type OnStage } from "../stage";
import { t as board } from "../texts/en.ftl";
import type { Components, Home } from "../types.gen";
import { t } from "./texts/en.ftl";

export function HoldingsText({ stage, seat }: OnStage & { seat: number }) {
  const { components } = stage;
  const holdings = holdingsOf(stage, seat);
  if (!holdings) return null;
  const { player, sheet, own, cards, hidden } = holdings;
  const listed = (label: string, items: (string | number)[]) =>
    items.length ? labelled(label, `${items.join(", ")}.`) : [];
  const lines = [
    sheet.homes.map((home) => aboutHome(components, home)),
    listed(
      board("unhoused"),
      sheet.unhoused.map((each) => patricianName(components, each)),
    ),
    cards.map(([id, points]) => `${aboutCard(components, id)} ${scoresNow(points)}`),
    hidden ? `${board("hiddenCards", { n: hidden })}.` : [],
    listed(board("category-fortuna"), player.fortuna),
    listed(t("secretTiles"), own?.drawn ?? []),
    !own && player.drawn ? `${board("hiddenTiles", { n: player.drawn })}.` : [],
  ].flat();
  return (
    <>
      <h3>
        {own ? board("yourHoldings") : t("holdingsOf", { who: <SeatName seat={stage.seats.value[seat]} /> })}
      </h3>
      {lines.length ? <Lines of={lines} /> : <p>{board("nothing")}</p>}
    </>
  );
}

function aboutHome(components: Components, { site, woman, man, points }: Home): string {
  const residents = [woman, man].flatMap((each) => (each ? aPatrician(components, each) : []));
  return [
    `${typeof site === "string" ? cardName(components, site) : provinceName(components, site)}.`,
    residents.length ? t("houses", { residents: joined(residents) }) : t("empty"),
    residents.length === 1 ? t(woman ? "room-man" : "room-woman") : [],
    scoresNow(points),
  ]
    .flat()
    .join(" ");
}
