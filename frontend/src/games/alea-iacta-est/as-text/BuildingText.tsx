/** Describes a building and the dice in it, for the board as text. */

import { labelled } from "../../../i18n/format";
import { SeatName } from "../../../ui/pieces/Emblem";
import { ruleOf } from "../buildings/contents";
import { aboutGroup, ranked } from "../buildings/ranked";
import { patricianName, provinceName } from "../pieces/names";
import type { OnStage, Stage } from "../stage";
import { t as board } from "../texts/en.ftl";
import type { Building } from "../types.gen";
import { t } from "./texts/en.ftl";

export function BuildingText({ stage, building }: OnStage & { building: Building }) {
  const lying = lyingIn(stage, building);
  const List = building === "latrine" ? "ul" : "ol";
  return (
    <>
      <h3>{board(`building-${building}`)}</h3>
      <p>
        {ruleOf(stage, building)}. {prizesOf(stage, building)} {lying.length === 0 && board("noDice")}
      </p>
      {lying.length > 0 && (
        <List>
          {lying.map(({ seat, about }, place) => (
            <li key={place}>{labelled(<SeatName seat={stage.seats.value[seat]} />, about)}</li>
          ))}
        </List>
      )}
    </>
  );
}

function lyingIn({ game }: Stage, building: Building) {
  const { buildings, players } = game.value;
  if (building === "latrine")
    return players.flatMap(({ in_latrine: count }, seat) =>
      count ? { seat, about: board("prize-latrine", { n: count }) } : [],
    );
  return (buildings[building] ?? [])
    .map(ranked)
    .map((group) => ({ seat: group.seat, about: aboutGroup(building, group) }));
}

function prizesOf({ components, game }: Stage, building: Building): string {
  const { layout, buildings, provinces, patricians, cards_on_offer } = game.value;
  const offered = (names: (string | null)[]) =>
    names.some(Boolean) ? labelled(board("onOffer"), `${names.filter(Boolean).join(", ")}.`) : "";
  switch (building) {
    case "temple":
      return `${board("tilesKept", { leader: components.fortuna.leader_keeps, others: components.fortuna.others_keep })}.`;
    case "senate":
      return `${board("cardsWon", { n: layout.cards_won })}. ${cards_on_offer ? t("cardsOnOffer", { n: cards_on_offer }) : ""}`;
    case "castrum":
      return offered(provinces.map((each) => each && provinceName(components, each)));
    case "forum": {
      const free = t("freeColumns", {
        free: layout.columns - (buildings.forum?.length ?? 0),
        all: layout.columns,
      });
      return `${free} ${offered(patricians.map((each) => each && patricianName(components, each)))}`;
    }
    case "latrine":
      return "";
  }
}
