import type { ComponentChildren as Node } from "preact";
import { figure } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { PlayState } from "../../../table/game";
import { SeatName } from "../../../ui/pieces/Emblem";
import { type Catalogue, catalogueOf } from "../card-index";
import { inWords, isEmpty, mixOf } from "../pieces/amounts";
import { Chips } from "../pieces/Chips";
import { t } from "../texts";
import type { Amounts, Types } from "../types";
import type { Action, Preview, Trade } from "../types.gen";

const says = translated({
  en: {
    deal: (pile: string) => `Deal from the ${pile} pile`,
    take: (what: string) => `Take ${what}`,
    faceDown: (place: number) => `card ${place}, which lies face down`,
    buy: (goods: string) => `Buy ${goods}`,
    build: (card: string, saved: string) => `Build ${card}${saved && `, saving ${saved}`}`,
    play: (card: string) => `Play ${card}`,
    trade: (card: string, give: string, get: string) => `Trade ${give} for ${get} with ${card}`,
    bribe: (card: string, goods: string) => `Play ${card}, paying ${goods}`,
    extort: (card: string, who: Node) => [`Play ${card} against `, who],
    conspire: (card: string, building: string, who: Node) => [`Play ${card} against ${building} of `, who],
    keep: (card: string, top: string) => `Keep ${card}${top && `, and put ${top} on top`}`,
    discard: (cards: string) => `Discard ${cards}`,
    commit: (value: string, who: Node) => [`Commit the ${value} for `, who],
    giveUp: (card: string) => `Sacrifice ${card}`,
    activate: (card: string) => `Activate ${card}`,
    endTurn: "End the turn",
    atOnce: "At once:",
    lost: "lost:",
    motives: {
      score: "in prestige",
      plans: "for the buildings still to be built",
      goods: "in materials and gold",
      economy: "in income, storage and taxes",
      gauls: "against the Gauls",
      senate: "in useful Senate cards",
    },
  },
  de: {
    deal: (pile) => `Vom Stapel ${pile} auslegen`,
    take: (what) => `${what} nehmen`,
    faceDown: (place) => `Die verdeckte ${place}. Karte`,
    buy: (goods) => `${goods} kaufen`,
    build: (card, saved) => `${card} bauen${saved && ` und ${saved} sparen`}`,
    play: (card) => `${card} spielen`,
    trade: (card, give, get) => `Mit ${card} ${give} gegen ${get} tauschen`,
    bribe: (card, goods) => `${card} spielen und ${goods} zahlen`,
    extort: (card, who) => [`${card} gegen `, who, " spielen"],
    conspire: (card, building, who) => [`${card} gegen ${building} von `, who, " spielen"],
    keep: (card, top) => `${card} behalten${top && ` und ${top} nach oben legen`}`,
    discard: (cards) => `${cards} ablegen`,
    commit: (value, who) => [`Den Spielstein ${value} für `, who, " setzen"],
    giveUp: (card) => `${card} opfern`,
    activate: (card) => `${card} aktivieren`,
    endTurn: "Den Zug beenden",
    atOnce: "Sofort:",
    lost: "verfällt:",
    motives: {
      score: "beim Prestige",
      plans: "bei den nächsten Bauten",
      goods: "bei Rohstoffen und Gold",
      economy: "bei Einkommen, Lager und Steuern",
      gauls: "gegen die Gallier",
      senate: "bei den Senatskarten",
    },
  },
});

export function wordAction(action: Action, state: PlayState<Types>): Node {
  return phrase(action, state, (seat) => <SeatName seat={state.table.seats[seat]} />);
}

/** The same as plain text, for the name of a control. */
export function spell(action: Action, state: PlayState<Types>): string {
  return [phrase(action, state, (seat) => state.table.seats[seat]?.name)].flat().join("");
}

function phrase(action: Action, state: PlayState<Types>, who: (seat: number) => Node): Node {
  const catalogue = catalogueOf(state.components);
  const { name } = catalogue;
  const names = (cards: string[]) => t().and(cards.map(name));
  const say = says();
  switch (action.type) {
    case "choose_pile":
      return say.deal(t().decks[action.deck]);
    case "pick":
      return say.take(dealt(catalogue, state, action.slot));
    case "buy":
      return say.buy(inWords({ wood: action.wood, stone: action.stone }));
    case "build":
      return say.build(name(action.card), action.discount ? inWords({ [action.discount]: 1 }) : "");
    case "invoke":
    case "protect":
      return say.play(name(action.card));
    case "trade":
      return say.trade(name(action.card), ...swapped(catalogue, action));
    case "bribe":
      return say.bribe(name(action.card), inWords(mixOf(action.materials)));
    case "extort":
      return say.extort(name(action.card), who(action.target));
    case "conspire":
      return say.conspire(name(action.card), name(action.building.card), who(action.target));
    case "keep":
      return say.keep(name(action.card), names(action.order.slice(0, 1)));
    case "discard":
      return say.discard(names(action.cards));
    case "commit":
      return say.commit(figure(action.token.value, true), who(action.token.colour));
    case "give_up":
      return say.giveUp(name(action.building.card));
    case "activate":
      return say.activate(name(action.card));
    case "end_turn":
      return say.endTurn;
  }
}

function swapped(catalogue: Catalogue, { card, times }: Trade): [give: string, get: string] {
  const face = catalogue.face(card);
  const rate = face.deck === "senate" && face.effect.type === "barter" ? face.effect : { give: {}, get: {} };
  const total = (amounts: Amounts) =>
    inWords(Object.fromEntries(Object.entries(amounts).map(([good, amount]) => [good, amount * times])));
  return [total(rate.give), total(rate.get)];
}

/** All production cards have one name, so such a card is called by the half that the taker gets. */
function dealt(catalogue: Catalogue, { game: { phase } }: PlayState<Types>, slot: number): string {
  const card = phase.type === "picking" && phase.slots[slot]?.card;
  if (!card) return says().faceDown(slot + 1);
  const face = catalogue.face(card);
  if (face.deck !== "opes") return face.name;
  return inWords(phase.queue[0] === phase.chooser ? face.quaestor : face.others);
}

export function wordGain(action: Action, { stock, prestige, military, lost }: Preview): Node {
  if (action.type === "choose_pile") return t().deckHints[action.deck];
  const changes = { ...stock, prestige, military };
  return isEmpty(changes) ? null : (
    <>
      {says().atOnce} <Chips of={changes} sign={1} />
      <Lost of={lost} />
    </>
  );
}

/** What a move brings that the city cannot take. */
export function Lost({ of }: { of: Amounts }) {
  return isEmpty(of) ? null : (
    <span class="pr-lost">
      {" "}
      ({says().lost} <Chips of={of} />)
    </span>
  );
}

export const motives = () => says().motives;
