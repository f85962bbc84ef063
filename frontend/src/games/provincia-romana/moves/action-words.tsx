/** Moves and their gains in words, for buttons and hints. */

import type { ComponentChildren as Node } from "preact";
import { figure, joined } from "../../../i18n/format";
import type { PlayState } from "../../../table/game";
import { SeatName } from "../../../ui/pieces/Emblem";
import { type CardIndex, indexCards } from "../card-index";
import { inWords, isEmpty, mixOf } from "../pieces/amounts";
import { Chips } from "../pieces/Chips";
import { t as common } from "../texts/en.ftl";
import type { Amounts } from "../types";
import type { Action, Preview, Trade, Types } from "../types.gen";
import { t } from "./texts/en.ftl";

export function wordAction(action: Action, state: PlayState<Types>): Node {
  return phrase(action, state, (seat) => <SeatName seat={state.table.seats[seat]} />);
}

/** The same as plain text, for the name of a control. */
export function actionLabel(action: Action, state: PlayState<Types>): string {
  return String(phrase(action, state, (seat) => state.table.seats[seat]?.name));
}

function phrase(action: Action, state: PlayState<Types>, who: (seat: number) => Node): Node {
  const cardIndex = indexCards(state.components);
  const { name } = cardIndex;
  switch (action.type) {
    case "choose_pile":
      return t("deal", { pile: common(`deck-${action.deck}`) });
    case "pick":
      return wordPick(cardIndex, state, action.slot);
    case "buy":
      return t("buy", { goods: inWords({ wood: action.wood, stone: action.stone }) });
    case "build":
      return action.discount
        ? t("buildSaving", { card: name(action.card), saved: inWords({ [action.discount]: 1 }) })
        : t("build", { card: name(action.card) });
    case "invoke":
    case "protect":
      return t("play", { card: name(action.card) });
    case "trade":
      return t("trade", { card: name(action.card), ...swapped(cardIndex, action) });
    case "bribe":
      return t("bribe", { card: name(action.card), goods: inWords(mixOf(action.materials)) });
    case "extort":
      return t("extort", { card: name(action.card), who: who(action.target) });
    case "conspire":
      return t("conspire", {
        card: name(action.card),
        building: name(action.building.card),
        who: who(action.target),
      });
    case "keep": {
      const [card, top] = [name(action.card), action.order[0]];
      return top ? t("keepAndStack", { card, top: name(top) }) : t("keep", { card });
    }
    case "discard":
      return t("discard", { cards: joined(action.cards.map(name)) });
    case "commit":
      return t("commit", { value: figure(action.token.value, true), who: who(action.token.colour) });
    case "give_up":
      return t("giveUp", { card: name(action.building.card) });
    case "activate":
      return t("activate", { card: name(action.card) });
    case "end_turn":
      return t("endTurn");
  }
}

function swapped(cardIndex: CardIndex, { card, times }: Trade) {
  const face = cardIndex.face(card);
  const rate = face.deck === "senate" && face.effect.type === "barter" ? face.effect : { give: {}, get: {} };
  const total = (amounts: Amounts) =>
    inWords(Object.fromEntries(Object.entries(amounts).map(([good, amount]) => [good, amount * times])));
  return { give: total(rate.give), get: total(rate.get) };
}

/** All production cards have one name, so such a card is called by the half that the taker gets. */
function wordPick(cardIndex: CardIndex, { game: { phase } }: PlayState<Types>, slot: number): string {
  const card = phase.type === "picking" && phase.slots[slot]?.card;
  if (!card) return t("takeFaceDown", { place: slot + 1 });
  const face = cardIndex.face(card);
  if (face.deck !== "opes") return t("take", { what: face.name });
  return t("take", { what: inWords(phase.queue[0] === phase.chooser ? face.quaestor : face.others) });
}

export function wordGain(action: Action, { stock, prestige, military, lost }: Preview): Node {
  if (action.type === "choose_pile") return common(`deckHint-${action.deck}`);
  const changes = { ...stock, prestige, military };
  return isEmpty(changes) ? null : (
    <>
      {t("atOnce", { changes: <Chips of={changes} sign={1} /> })}
      <Lost of={lost} />
    </>
  );
}

/** What a move brings that the city cannot take. */
export function Lost({ of }: { of: Amounts }) {
  return isEmpty(of) ? null : <span class="pr-lost"> {t("lost", { goods: <Chips of={of} /> })}</span>;
}

const MOTIVES = ["score", "plans", "goods", "economy", "gauls", "senate"] as const;

export const motives = () => Object.fromEntries(MOTIVES.map((motive) => [motive, t(`motive-${motive}`)]));
