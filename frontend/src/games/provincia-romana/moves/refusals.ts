/** The rules' reasons for refusing a move, as sentences. */

import { translated } from "../../../i18n/language";
import type { Problem } from "../../../net/types.gen";
import { catalogueOf } from "../card-index";
import { inWords, MATERIALS } from "../pieces/amounts";
import { t as table } from "../texts";
import type { Measures } from "../types";
import type { Components } from "../types.gen";

type Blanks = { missing: string; card: string; material: string; number: unknown };

const sentences = translated({
  en: ({ missing, card, material, number }: Blanks) => ({
    cannot_pay: `You are short of ${missing}.`,
    store_full: `Your city can store only ${number} ${material}.`,
    supply_short: `The supply has no ${material} left.`,
    unique_built: `Your city may have only one ${card}.`,
    wrong_city: `${card} is the own building of other cities, and does not fit yours.`,
    no_discount: "You have no such discount on this building.",
    no_marker: "That pile cannot be chosen again this round.",
    pile_empty: "That pile has no cards left.",
    slot_empty: "That card has been taken.",
    not_in_hand: "You do not hold that card.",
    wrong_use: "That card is not played in that way.",
    wrong_phase: "That cannot be done in this phase.",
    only_a_reaction: "That card is played only when a building is about to fall.",
    nothing_chosen: "Choose at least one.",
    material_count: `Pay exactly ${number} materials.`,
    not_a_rival: "Choose one of your rivals.",
    no_such_building: "That building does not stand in that city.",
    not_those_cards: "Keep one of the cards you drew, and put back all the others.",
    warehouse_stays: "The warehouse cannot be discarded.",
    discard_count: `Discard exactly ${number} of your cards.`,
    not_your_token: "You do not hold that token.",
    not_threatened: "That building is not the one at stake.",
    nothing_to_activate: "Your city has no such building waiting to be activated.",
  }),
  de: ({ missing, card, material, number }) => ({
    cannot_pay: `Dir fehlt noch: ${missing}.`,
    store_full: `Deine Stadt kann nur ${number} ${material} lagern.`,
    supply_short: `Im Vorrat ist kein ${material} mehr.`,
    unique_built: `${card} ist einzigartig und steht schon in deiner Stadt.`,
    wrong_city: `${card} ist das persönliche Gebäude anderer Städte und passt nicht in deine.`,
    no_discount: "Diesen Nachlass hast du für dieses Gebäude nicht.",
    no_marker: "Dieser Stapel hat in dieser Runde keinen Aktionsmarker mehr.",
    pile_empty: "Dieser Stapel ist leer.",
    slot_empty: "Diese Karte ist schon vergeben.",
    not_in_hand: "Diese Karte hast du nicht auf der Hand.",
    wrong_use: "So wird diese Karte nicht gespielt.",
    wrong_phase: "Das geht in dieser Phase nicht.",
    only_a_reaction: "Diese Karte spielst du nur, wenn ein Gebäude bedroht ist.",
    nothing_chosen: "Wähle mindestens eins.",
    material_count: `Bezahle genau ${number} Rohstoffe.`,
    not_a_rival: "Wähle einen Gegner.",
    no_such_building: "Dieses Gebäude steht dort nicht.",
    not_those_cards: "Behalte eine der gezogenen Karten und lege alle anderen zurück.",
    warehouse_stays: "Das Lagerhaus darfst du nicht ablegen.",
    discard_count: `Lege genau ${number} deiner Karten ab.`,
    not_your_token: "Diesen Kampfspielstein hast du nicht.",
    not_threatened: "Dieses Gebäude ist nicht bedroht.",
    nothing_to_activate: "In deiner Stadt wartet kein solches Gebäude auf seine Aktivierung.",
  }),
});

export function refusal(reason: string, params: Problem["params"], components: Components) {
  const material = MATERIALS.find((each) => each === params.material);
  const all: Record<string, string> = sentences()({
    missing: inWords(params as Measures),
    card: params.card ? catalogueOf(components).name(String(params.card)) : "",
    material: material ? table().measures[material] : "",
    number: params.limit ?? params.left ?? params.count,
  });
  return all[reason];
}
