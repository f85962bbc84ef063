/** Turns each of the game's events into a line of the log. */

import hourglass from "icon:game-icons/hourglass";
import secret from "icon:lucide/eye-off";
import type { ComponentChildren as Node } from "preact";
import { joined, listOf } from "../../../i18n/format";
import type { LogLine } from "../../../table/game";
import { SeatName } from "../../../ui/pieces/Emblem";
import { ART, BUILDINGS } from "../pieces/art";
import { cardName } from "../pieces/card-texts";
import { Dice } from "../pieces/Die";
import { aPatrician, aProvince } from "../pieces/names";
import { CardTab } from "../pieces/SenateCard";
import { FortunaTile, PatricianTile, ProvinceTile } from "../pieces/tiles";
import { colourOf, type Stage } from "../stage";
import { t } from "../texts/en.ftl";
import type { GameEvent } from "../types.gen";

const named = (piece: Node, name: string) => (
  <>
    <span class="alea-inline" aria-hidden="true">
      {piece}
    </span>{" "}
    <bdi translate>{name}</bdi>
  </>
);

export function describe(stage: Stage, event: GameEvent): LogLine {
  if (event.type === "evaluation_began")
    return { icon: ART.triumph, text: t("log-evaluation", { round: event.round }) };
  const { seat } = event;
  const { components } = stage;
  const tiles = (values: number[]) => (
    <span
      class="alea-inline-tiles"
      role="img"
      aria-label={t("log-tiles", { n: values.length, values: joined(values) })}
    >
      {values.map((value, index) => (
        <FortunaTile key={index} components={components} value={value} />
      ))}
    </span>
  );
  const dice = (faces: number[]) => <Dice colour={colourOf(stage, seat)} faces={faces} />;
  const cards = (ids: string[]) =>
    listOf(
      ids.map((id) => (
        <span key={id} role="img" aria-label={cardName(components, id)}>
          <CardTab components={components} id={id} />
        </span>
      )),
    );
  const who = <SeatName seat={stage.seats.value[seat]} />;
  const line = (icon: LogLine["icon"], text: Node) => ({ icon, text });

  switch (event.type) {
    case "round_began":
      return line(ART.start, t("log-begins", { who, round: event.round }));
    case "rerolled":
      return line(ART.chip, t("log-rerolls", { who, from: dice(event.dice), into: dice(event.into) }));
    case "placed": {
      const { building, forced } = event;
      const text = t(forced ? "log-mustPlace" : "log-places", { who, dice: dice(event.dice), building });
      return line(BUILDINGS[building].icon, text);
    }
    case "pushed_out":
      return line(BUILDINGS.latrine.icon, t("log-pushedOut", { who, dice: dice(event.dice) }));
    case "tiles_drawn":
      return line(ART.fortuna, t("log-draws", { who, n: event.count }));
    case "tiles_seen":
      return line(secret, t("log-youDraw", { tiles: tiles(event.tiles) }));
    case "last_die_placed":
      return line(hourglass, t("log-lastDie", { who }));
    case "tiles_kept": {
      if (!event.kept.length) return line(ART.fortuna, t("log-keepsNothing", { who }));
      const args = { who, kept: tiles(event.kept), returned: tiles(event.returned) };
      return line(ART.fortuna, t(event.returned.length ? "log-keepsAndReturns" : "log-keeps", args));
    }
    case "won_nothing": {
      const text = t("log-winsNothing", { who, dice: dice(event.dice), building: event.building });
      return line(BUILDINGS.latrine.icon, text);
    }
    case "card_taken":
      return line(ART.card, t("log-takesCard", { who }));
    case "card_seen": {
      const args = { card: cards([event.card]), cards: cards(event.passed) };
      return line(secret, t(event.passed.length ? "log-youKeepAndPass" : "log-youKeep", args));
    }
    case "province_taken": {
      const tile = <ProvinceTile components={components} province={event.province} />;
      return line(
        ART.province,
        t("log-takes", { who, piece: named(tile, aProvince(components, event.province)) }),
      );
    }
    case "patrician_taken": {
      const tile = <PatricianTile components={components} patrician={event.patrician} />;
      return line(
        ART.patrician,
        t("log-takes", { who, piece: named(tile, aPatrician(components, event.patrician)) }),
      );
    }
    case "chips_earned":
      return line(ART.chip, t("log-earns", { who, n: event.chips }));
    case "cards_shown":
      return line(ART.card, t("log-shows", { who, cards: cards(event.cards) }));
  }
}
