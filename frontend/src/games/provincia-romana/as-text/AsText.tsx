/** The board as text, for screen readers: the current decision, the viewer's hand and city, then the rivals. */

import { alternatives, figure, joined, labelled } from "../../../i18n/format";
import { translated } from "../../../i18n/translations";
import { Lines, Table } from "../../../ui/prose";
import { phasesOf, stepOf } from "../board/RoundTrack";
import { DECK_ORDER, gaulsRange } from "../card-index";
import { cardWithStatus } from "../cards/Status";
import { aboutSlot } from "../centre/DealtCards";
import { aboutPile } from "../centre/Piles";
import { perksOf, stockOf, TRACKS } from "../city/city-view";
import { aboutStack, stacksOf } from "../city/stacks";
import {
  amountInWords,
  GOODS,
  inWords,
  isEmpty,
  MATERIALS,
  penaltiesInWords,
  tokenInWords,
} from "../pieces/amounts";
import type { OnStage, Stage } from "../state/stage";
import { t as common } from "../texts/en.ftl";
import type { Fight, Private } from "../types.gen";
import { t } from "./texts/en.ftl";

const nameAt = ({ seats }: Stage, seat: number) => seats.value[seat]?.name ?? "";

export function AsText({ stage }: OnStage) {
  const [game, own] = [stage.game.value, stage.own.value];
  const supply = MATERIALS.map((each) => amountInWords(each, game.supply[each] ?? 0));
  return (
    <>
      <Now stage={stage} />
      {own && <OwnHand stage={stage} own={own} />}
      {own && <OneCity stage={stage} seat={own.seat} />}
      <NextFight stage={stage} />
      <Cities stage={stage} />
      {game.cities.map((_, seat) => seat !== own?.seat && <OneCity key={seat} stage={stage} seat={seat} />)}
      <h3>{common("piles")}</h3>
      <Lines of={DECK_ORDER.map((deck) => labelled(common(`deck-${deck}`), aboutPile(game, deck)))} />
      <p>{`${labelled(common("supply"), joined(supply))}.`}</p>
      {[...game.fights].reverse().map((fight) => (
        <PastFight key={fight.gauls.round} stage={stage} fight={fight} />
      ))}
    </>
  );
}

function Now({ stage }: OnStage) {
  const { face, name } = stage.cardIndex;
  const [{ round, phase, start }, own] = [stage.game.value, stage.own.value];
  const step = stepOf(phase);
  if (step === null) return <h3>{t("over")}</h3>;
  const threats = phase.type === "threatened" ? phase.threats : [];
  return (
    <>
      <h3>
        {t("round", {
          round,
          rounds: stage.components.rounds,
          phase: phasesOf(stage.components, round)[step] ?? "",
        })}
      </h3>
      <Lines
        of={[
          `${labelled(common("startPlayer"), nameAt(stage, start))}.`,
          "queue" in phase &&
            t("queue", {
              names: phase.queue.map((seat) => nameAt(stage, seat)).join(", "),
              many: phase.queue.length,
            }),
          phase.type === "picking" &&
            t("chooser", { name: nameAt(stage, phase.chooser), deck: common(`deck-${phase.deck}`) }),
          ...threats.map(({ seat, buildings }) =>
            t("threat", {
              name: nameAt(stage, seat),
              buildings: alternatives(buildings.map(({ card }) => name(card))),
              many: buildings.length,
            }),
          ),
        ]}
      />
      {phase.type === "picking" && (
        <>
          <h3>{common("deal")}</h3>
          <Lines of={phase.slots.map((_, slot) => aboutSlot(stage, phase, slot))} />
        </>
      )}
      {own && own.searching.length > 0 && (
        <>
          <h3>{t("found")}</h3>
          <Lines of={own.searching.map((card) => cardWithStatus(face(card), own.prospects[card]))} />
        </>
      )}
    </>
  );
}

function OwnHand({ stage, own }: OnStage & { own: Private }) {
  const { face } = stage.cardIndex;
  const token = (each: Private["tokens"][number]) => tokenInWords(each, stage.seats.value);
  return (
    <>
      <h3>
        {labelled(
          common("hand"),
          common("handLimit", { held: own.hand.length, limit: stage.components.hand_limit }),
        )}
      </h3>
      <Lines of={own.hand.map((card) => cardWithStatus(face(card), own.prospects[card]))} />
      {own.tokens.length > 0 && <p>{`${labelled(common("tokens"), joined(own.tokens.map(token)))}.`}</p>}
      {own.committed && <p>{`${labelled(common("committed"), token(own.committed))}.`}</p>}
    </>
  );
}

function OneCity({ stage, seat }: OnStage & { seat: number }) {
  const city = stage.game.value.cities[seat];
  const board = city && stage.components.cities[city.board];
  if (!city || !board) return null;
  const stock = stockOf(city);
  const { income, military, storage, taxed } = perksOf(city);
  const figures = [...GOODS, ...TRACKS].map((each) => amountInWords(each, stock[each]));
  const whose = seat === stage.own.value?.seat ? t("ownCity") : t("cityOf", { name: nameAt(stage, seat) });
  return (
    <>
      <h3>{labelled(whose, translated(board, "name"))}</h3>
      <p>
        {[
          joined([...figures, amountInWords("prestige", city.prestige)]),
          common("stores", { limit: storage }),
          !isEmpty(income) && labelled(common("income"), inWords(income)),
          military !== 0 && inWords({ military }),
          !taxed && common("noTax"),
          city.penalties > 0 && labelled(common("penalties"), inWords({ prestige: city.penalties })),
          common("personal", { building: stage.cardIndex.name(board.personal) }),
          common("inHand", { buildings: city.hand[0], senate: city.hand[1] }),
        ]
          .filter(Boolean)
          .map((sentence) => `${sentence}. `)}
      </p>
      <Lines of={stacksOf(stage.cardIndex, city).map(aboutStack)} />
    </>
  );
}

function NextFight({ stage }: OnStage) {
  const { components } = stage;
  const { next_fight: round, cities } = stage.game.value;
  if (round === null) return null;
  const strength = cities[stage.own.value?.seat ?? -1]?.strength ?? null;
  const cards = components.bellum.filter((card) => card.round === round);
  return (
    <>
      <h3>{common("fightIn", { round, range: gaulsRange(components, round) })}</h3>
      <p>
        {strength !== null && t("ownStrength", { n: strength })} {common("oneOf")}
      </p>
      <Lines
        of={cards.map((card) =>
          t("gauls", { strength: card.strength, penalties: penaltiesInWords(card.penalties) }),
        )}
      />
    </>
  );
}

function Cities({ stage }: OnStage) {
  const { cities, next_fight } = stage.game.value;
  const columns = ["prestige", ...(next_fight === null ? [] : ["strength" as const]), ...GOODS] as const;
  const rows = cities.map((city, seat) => [
    <bdi key={seat}>{nameAt(stage, seat)}</bdi>,
    ...columns.map((each) => figure({ ...city, ...stockOf(city) }[each] ?? 0)),
  ]);
  return (
    <>
      <h3>{t("cities")}</h3>
      <Table heads={[t("player"), ...columns.map((each) => common(`measure-${each}`))]} rows={rows} />
    </>
  );
}

function PastFight({ stage, fight: { gauls, tokens, stands } }: OnStage & { fight: Fight }) {
  const outcomes = stands.map((stand, seat) => {
    const terms = [...TRACKS, "military" as const].map((term) => amountInWords(term, stand[term]));
    const sum = joined([...terms, t("fromTokens", { figure: figure(stand.tokens, true) })]);
    const outcome = stand.penalty
      ? labelled(common("fight-falls"), penaltiesInWords([stand.penalty]))
      : common("fight-holds");
    return `${t("stand", { name: nameAt(stage, seat), strength: figure(stand.strength), terms: sum })} ${outcome}.`;
  });
  return (
    <>
      <h3>{common("fight-title", { round: gauls.round })}</h3>
      <Lines
        of={[
          labelled(
            common("fight-gauls"),
            t("gauls", { strength: gauls.strength, penalties: penaltiesInWords(gauls.penalties) }),
          ),
          `${labelled(common("fight-tokens"), joined(tokens.map((token) => tokenInWords(token, stage.seats.value))))}.`,
          ...outcomes,
        ]}
      />
    </>
  );
}
