/** Turns the game's events into lines of the log. */

import skip from "icon:lucide/skip-forward";
import type { ComponentChildren as Part } from "preact";
import { listOf } from "../../../i18n/format";
import type { LogLine } from "../../../table/game";
import { SeatName } from "../../../ui/pieces/Emblem";
import { ART, DECKS, MEASURES, pictureOf } from "../art";
import { inWords, isEmpty, penaltiesInWords } from "../pieces/amounts";
import { Chip, Chips, CombatTokens, PenaltyMark } from "../pieces/Chips";
import { Spoken } from "../pieces/Spoken";
import type { Stage } from "../state/stage";
import { t as common } from "../texts/en.ftl";
import type { Amounts } from "../types";
import type { GameEvent } from "../types.gen";
import { t } from "./texts/en.ftl";

/** What was paid or lost and what was gained: icons, which a screen reader hears as sentences. */
function changes(paid: Amounts, gained: Amounts = {}, isLoss = false): Part {
  const spoken = [
    !isEmpty(paid) && t(isLoss ? "forfeits" : "pays", { goods: inWords(paid) }),
    !isEmpty(gained) && t("brings", { goods: inWords(gained) }),
  ].filter(Boolean);
  return (
    spoken.length > 0 && (
      <Spoken words={spoken.join(" ")}>
        <Chips of={paid} sign={-1} /> <Chips of={gained} sign={1} />
      </Spoken>
    )
  );
}

export function describe({ cardIndex, components, seats }: Stage, event: GameEvent): LogLine {
  const named = (seat: number) => <SeatName seat={seats.value[seat]} />;
  const title = (card: string) => (
    <b>
      <bdi>{cardIndex.name(card)}</bdi>
    </b>
  );
  const who = "seat" in event && named(event.seat);
  const face = "card" in event && event.card ? cardIndex.face(event.card) : null;
  const card = face && title(face.id);
  const kind = face ? (face.deck === "opes" ? "opes" : "named") : "faceDown";
  const picture = face ? pictureOf(face) : DECKS.opes;
  const goods = (amounts: Amounts) => (isEmpty(amounts) ? common("nothing") : <Chips of={amounts} />);
  const line = (icon: LogLine["icon"], ...sentences: Part[]) => ({
    icon,
    text: sentences.filter(Boolean).map((sentence, index) => [index > 0 && " ", sentence]),
  });

  switch (event.type) {
    case "round_began":
      return line(ART.round, t("round", { round: event.round, who }));
    case "pile_chosen":
      return line(DECKS[event.deck], t("pile", { who, deck: common(`deck-${event.deck}`) }));
    case "no_pile_left":
      return line(skip, t("noPile", { who }));
    case "picked":
      return line(card ? picture : DECKS[event.deck], t("picks", { who, card, kind }));
    case "drew":
      return line(picture, t("drew", { card, kind }));
    case "produced":
      return line(
        picture,
        t("gets", {
          who,
          goods: goods(event.gained),
          empty: isEmpty(event.gained),
          quaestor: event.quaestor,
        }),
        !isEmpty(event.lost) && t("noRoom", { goods: <Chips of={event.lost} /> }),
      );
    case "bought":
      return line(
        MEASURES.gold,
        t("buys", { who, goods: <Chips of={event.gained} />, price: <Chips of={event.paid} /> }),
      );
    case "built":
      return line(picture, t("builds", { who, card }), changes(event.paid, event.gained));
    case "invoked": {
      const target = event.target !== null && named(event.target);
      const building = event.building && title(event.building);
      const plays = t(building ? "playsAgainstBuilding" : target ? "playsAgainst" : "plays", {
        who,
        card,
        target,
        building,
      });
      return line(picture, plays, changes(event.paid, event.gained));
    }
    case "stacked":
      return line(DECKS.buildings, t("stacked", { cards: event.order.map(cardIndex.name).join(", ") }));
    case "discarded":
      return line(ART.hand, t("discards", { who, n: event.count }));
    case "fought": {
      const { gauls, tokens, stands } = event.fight;
      return line(
        ART.gauls,
        t("attack", {
          strength: gauls.strength,
          tokens: <CombatTokens class="pr-token-list" tokens={tokens} seats={seats.value} />,
        }),
        stands.every((stand) => !stand.penalty) && t("allHold"),
      );
    }
    case "penalised":
      return line(
        ART.lost,
        t("loses", {
          who,
          penalty: (
            <Spoken words={penaltiesInWords([event.penalty])}>
              <PenaltyMark penalty={event.penalty} />
            </Spoken>
          ),
        }),
      );
    case "protected":
      return line(picture, t("protects", { who, card }), changes(event.paid));
    case "destroyed":
      return line(ART.ruin, t("destroyed", { who, card }), changes(event.lost, {}, true));
    case "upkeep_paid":
      return line(
        ART.tax,
        t("upkeep", {
          loss: goods(components.upkeep),
          tax: goods({ gold: components.tax }),
        }),
        event.exempt.length > 0 &&
          t("exempt", { who: listOf(event.exempt.map(named)), many: event.exempt.length }),
        event.defaulted.length > 0 &&
          t("defaulted", {
            who: listOf(event.defaulted.map(named)),
            many: event.defaulted.length,
            fine: <Chip of="prestige" value={-components.unpaid_tax_penalty} />,
          }),
      );
    case "activated":
      return line(ART.activate, t("activates", { who, card }), changes({}, event.gained));
    case "earned":
      return line(ART.material, t("earns", { who, goods: <Chips of={event.gained} /> }));
    case "last_play_began":
      return line(ART.round, t("lastPlay"));
  }
}
