/** The board in words: the turn and its options, then the buildings, then the players, one's own first. */

import { labelled } from "../../../i18n/format";
import { SeatName } from "../../../ui/pieces/Emblem";
import { Lines, Table } from "../../../ui/prose";
import { buildingsIn } from "../pieces/art";
import { aboutCard, cardEffect } from "../pieces/card-texts";
import { facesInWords } from "../pieces/names";
import { type OnStage, sheetOf } from "../stage";
import { t as board } from "../texts/en.ftl";
import { nameTake } from "../wording/moves";
import { BuildingText } from "./BuildingText";
import { HoldingsText } from "./HoldingsText";
import { t } from "./texts/en.ftl";

export function AsText({ stage }: OnStage) {
  const { layout, players } = stage.game.value;
  const first = stage.me.value ?? 0;
  return (
    <>
      <Turn stage={stage} />
      <Options stage={stage} />
      {buildingsIn(layout).map((building) => (
        <BuildingText key={building} stage={stage} building={building} />
      ))}
      <Players stage={stage} />
      {players.map((_, index) => (
        <HoldingsText key={index} stage={stage} seat={(first + index) % players.length} />
      ))}
    </>
  );
}

function Turn({ stage: { game, seats } }: OnStage) {
  const { round, layout, phase, start, last_lap } = game.value;
  const name = (seat: number) => <SeatName seat={seats.value[seat]} />;
  return (
    <>
      <h3>{board("round", { n: round, of: layout.rounds })}</h3>
      {phase.type === "over" ? (
        <p>{board("over")}</p>
      ) : phase.type === "placing" ? (
        <p>
          {t("rolled", { who: name(phase.seat), faces: facesInWords(phase.roll) })} {last_lap && t("lastLap")}{" "}
          {t("started", { who: name(start) })}
        </p>
      ) : (
        <p>{t(`chooses-${phase.type}`, { who: name(phase.seat) })}</p>
      )}
    </>
  );
}

function Options({ stage: { components, draft, game, own, play } }: OnStage) {
  const offer = own.value?.offer ?? [];
  const placements = buildingsIn(game.value.layout).flatMap((building) => {
    const dice = draft.placementsIn(building).map((each) => facesInWords(each.dice));
    return dice.length ? labelled(board(`building-${building}`), dice.join("; ")) : [];
  });
  const takes = draft.takes.value.map((take) => {
    const effect = take.type === "take_card" ? cardEffect(components, offer[take.slot] ?? "") : "";
    return `${nameTake(take, draft.gainOf(take), play.state.value)} ${effect}`;
  });
  const options = play.past ? offer.map((id) => aboutCard(components, id)) : [...placements, ...takes];
  return <Lines title={placements.length ? t("options") : t("yourChoice")} of={options} />;
}

function Players({ stage }: OnStage) {
  const rows = stage.game.value.players.map(({ dice, chips }, seat) => [
    <SeatName key={seat} seat={stage.seats.value[seat]} />,
    sheetOf(stage, seat)?.total,
    dice,
    chips,
  ]);
  return (
    <>
      <h3>{t("players")}</h3>
      <Table
        heads={[t("column-player"), t("column-points"), t("column-dice"), t("column-chips")]}
        rows={rows}
      />
    </>
  );
}
