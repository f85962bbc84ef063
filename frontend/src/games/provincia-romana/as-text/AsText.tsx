/** The whole table in words: what is to be decided, then what one has, then the rivals. */

import { figure } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import { Lines, Table } from "../../../ui/prose";
import { phasesOf, stepOf } from "../board/RoundTrack";
import { DECK_ORDER, gaulsRange } from "../card-index";
import { inProspect } from "../cards/Status";
import { aboutSlot } from "../centre/DealtCards";
import { aboutPile } from "../centre/Piles";
import { perksOf, stacksOf, stockOf, TRACKS } from "../city/city-view";
import { aboutStack } from "../city/Tile";
import { GOODS, inWords, isEmpty, MATERIALS, penaltiesInWords, tokenInWords } from "../pieces/amounts";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts";
import type { Fight, Private } from "../types.gen";

const says = translated({
  en: {
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    over: "The game is over",
    queue: (names: string) => `Still to move, in this order: ${names}.`,
    chooser: (name: string, deck: string) => `${name} dealt from the ${deck} pile.`,
    found: "The top buildings",
    threat: (name: string, buildings: string) => `At stake in the city of ${name}: ${buildings}.`,
    ownCity: "Your city",
    cityOf: (name: string) => `The city of ${name}`,
    cities: "All cities",
    player: "Player",
    gauls: (strength: number, penalties: string) => `Strength ${strength}. Penalty: ${penalties}.`,
    ownStrength: (n: number) => `Your strength in the next fight, before tokens: ${n}.`,
    stand: (name: string, strength: string, terms: string) => `${name}: strength ${strength}, from ${terms}.`,
  },
  de: {
    round: (round, rounds) => `Runde ${round} von ${rounds}`,
    over: "Das Spiel ist vorbei",
    queue: (names) => `Noch am Zug, in dieser Reihenfolge: ${names}.`,
    chooser: (name, deck) => `${name} hat den Stapel ${deck} gewählt.`,
    found: "Die oberen Gebäude",
    threat: (name, buildings) => `Bedroht in der Stadt von ${name}: ${buildings}.`,
    ownCity: "Deine Stadt",
    cityOf: (name) => `Die Stadt von ${name}`,
    cities: "Alle Städte",
    player: "Spieler",
    gauls: (strength, penalties) => `Stärke ${strength}. Strafe: ${penalties}.`,
    ownStrength: (n) => `Deine Stärke im nächsten Kampf ohne Kampfspielsteine: ${n}.`,
    stand: (name, strength, terms) => `${name}: Stärke ${strength}, aus ${terms}.`,
  },
});

const nameAt = ({ seats }: Stage, seat: number) => seats.value[seat]?.name ?? "";

export function AsText({ stage }: OnStage) {
  const [game, own] = [stage.game.value, stage.own.value];
  const supply = MATERIALS.map((each) => `${game.supply[each] ?? 0} ${t().measures[each]}`);
  return (
    <>
      <Now stage={stage} />
      {own && <OwnHand stage={stage} own={own} />}
      {own && <OneCity stage={stage} seat={own.seat} />}
      <NextFight stage={stage} />
      <Cities stage={stage} />
      {game.cities.map((_, seat) => seat !== own?.seat && <OneCity key={seat} stage={stage} seat={seat} />)}
      <h3>{t().piles}</h3>
      <Lines of={DECK_ORDER.map((deck) => `${t().decks[deck]}: ${aboutPile(game, deck)}`)} />
      <p>{`${t().supply}: ${t().and(supply)}.`}</p>
      {[...game.fights].reverse().map((fight) => (
        <PastFight key={fight.gauls.round} stage={stage} fight={fight} />
      ))}
    </>
  );
}

function Now({ stage }: OnStage) {
  const { components, face, name } = stage.catalogue;
  const [{ round, phase, start }, own] = [stage.game.value, stage.own.value];
  const step = stepOf(phase);
  if (step === null) return <h3>{says().over}</h3>;
  const threats = phase.type === "threatened" ? phase.threats : [];
  return (
    <>
      <h3>{`${says().round(round, components.rounds)}: ${phasesOf(components, round)[step]}`}</h3>
      <Lines
        of={[
          `${t().startPlayer}: ${nameAt(stage, start)}.`,
          "queue" in phase && says().queue(phase.queue.map((seat) => nameAt(stage, seat)).join(", ")),
          phase.type === "picking" && says().chooser(nameAt(stage, phase.chooser), t().decks[phase.deck]),
          ...threats.map(({ seat, buildings }) =>
            says().threat(nameAt(stage, seat), t().or(buildings.map(({ card }) => name(card)))),
          ),
        ]}
      />
      {phase.type === "picking" && (
        <>
          <h3>{t().deal}</h3>
          <Lines of={phase.slots.map((_, slot) => aboutSlot(stage, phase, slot))} />
        </>
      )}
      {own && own.searching.length > 0 && (
        <>
          <h3>{says().found}</h3>
          <Lines of={own.searching.map((card) => inProspect(face(card), own.prospects[card]))} />
        </>
      )}
    </>
  );
}

function OwnHand({ stage, own }: OnStage & { own: Private }) {
  const { components, face } = stage.catalogue;
  const token = (each: Private["tokens"][number]) => tokenInWords(each, stage.seats.value);
  return (
    <>
      <h3>{`${t().hand}: ${t().handLimit(own.hand.length, components.hand_limit)}`}</h3>
      <Lines of={own.hand.map((card) => inProspect(face(card), own.prospects[card]))} />
      {own.tokens.length > 0 && <p>{`${t().tokens}: ${t().and(own.tokens.map(token))}.`}</p>}
      {own.committed && <p>{`${t().committed}: ${token(own.committed)}.`}</p>}
    </>
  );
}

function OneCity({ stage, seat }: OnStage & { seat: number }) {
  const city = stage.game.value.cities[seat];
  const board = city && stage.catalogue.components.cities[city.board];
  if (!city || !board) return null;
  const stock = stockOf(city);
  const { income, military, storage, taxed } = perksOf(city);
  const figures = [...GOODS, ...TRACKS].map((each) => `${figure(stock[each])} ${t().measures[each]}`);
  const whose = seat === stage.own.value?.seat ? says().ownCity : says().cityOf(nameAt(stage, seat));
  return (
    <>
      <h3>{`${whose}: ${board.name}`}</h3>
      <p>
        {[
          t().and([...figures, `${figure(city.prestige)} ${t().measures.prestige}`]),
          t().stores(storage),
          !isEmpty(income) && `${t().income}: ${inWords(income)}`,
          military !== 0 && inWords({ military }),
          !taxed && t().noTax,
          city.penalties > 0 && `${t().penalties}: ${inWords({ prestige: city.penalties })}`,
          t().personal(stage.catalogue.name(board.personal)),
          t().inHand(...city.hand),
        ]
          .filter(Boolean)
          .map((sentence) => `${sentence}. `)}
      </p>
      <Lines of={stacksOf(stage.catalogue, city).map(aboutStack)} />
    </>
  );
}

function NextFight({ stage }: OnStage) {
  const { components } = stage.catalogue;
  const { next_fight: round, cities } = stage.game.value;
  if (round === null) return null;
  const strength = cities[stage.own.value?.seat ?? -1]?.strength ?? null;
  const cards = components.bellum.filter((card) => card.round === round);
  return (
    <>
      <h3>{t().fightIn(round, gaulsRange(components, round))}</h3>
      <p>
        {strength !== null && says().ownStrength(strength)} {t().oneOf}
      </p>
      <Lines of={cards.map((card) => says().gauls(card.strength, penaltiesInWords(card.penalties)))} />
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
      <h3>{says().cities}</h3>
      <Table heads={[says().player, ...columns.map((each) => t().measures[each])]} rows={rows} />
    </>
  );
}

function PastFight({ stage, fight: { gauls, tokens, stands } }: OnStage & { fight: Fight }) {
  const outcomes = stands.map((stand, seat) => {
    const terms = [...TRACKS, "military" as const].map(
      (term) => `${figure(stand[term])} ${t().measures[term]}`,
    );
    const sum = t().and([...terms, `${t().fight.tokensShort} ${figure(stand.tokens, true)}`]);
    const outcome = stand.penalty
      ? `${t().fight.falls}: ${penaltiesInWords([stand.penalty])}`
      : t().fight.holds;
    return `${says().stand(nameAt(stage, seat), figure(stand.strength), sum)} ${outcome}.`;
  });
  return (
    <>
      <h3>{t().fight.title(gauls.round)}</h3>
      <Lines
        of={[
          `${t().fight.gauls}: ${says().gauls(gauls.strength, penaltiesInWords(gauls.penalties))}`,
          `${t().fight.tokens}: ${t().and(tokens.map((token) => tokenInWords(token, stage.seats.value)))}.`,
          ...outcomes,
        ]}
      />
    </>
  );
}
