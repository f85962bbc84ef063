/** The rules' refusals, by their reason. */

import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { Problem } from "../../../net/types.gen";
import type { Components } from "../types.gen";

export function refusal(reason: string, params: Problem["params"]): string | undefined {
  const figure = Number(params.needed ?? params.missing ?? params.most ?? params.laurels);
  const sentences: Record<string, string> = t()(figure);
  return sentences[reason];
}

/** Why a path is closed to the mover. */
export function inTheWay(obstacle: string, votes: number, { limits }: Components): string | undefined {
  return refusal(obstacle, obstacle === "motion_spent" ? { most: limits.same_motion } : { needed: votes });
}

const t = translated({
  en: (n: number) => ({
    committee_full: "No seat is free there.",
    no_senator_left: "All your senators are on the board.",
    no_senator_there: "You have no senator in that committee.",
    too_few_senators: `Leaving takes ${count(n, "vote", "votes")}, and too few senators sit here.`,
    too_few_votes: `You need ${count(n, "more vote", "more votes")}.`,
    too_many_votes: `The move takes exactly ${count(n, "vote", "votes")}.`,
    no_such_deal: "That deal no longer stands.",
    bound_by_deal: "A deal of this turn rules that out.",
    bound_to_move: "You have the votes that you agreed on, so you must make that move.",
    deal_left_out: "The move must use the votes that you agreed on.",
    votes_agreed: `The move takes exactly ${count(n, "vote", "votes")}, and those already agreed on come first.`,
    motion_given_up: "You gave up this motion after a deal, so it is closed for this turn.",
    caesar_there: "Caesar is already there.",
    caesar_first: "Move Caesar, or leave him where he is.",
    recall_first: "Take back one of your senators.",
    move_made: "This turn's move has been made.",
    nobody_to_ask: "Nobody else there can give you a vote.",
    motion_open: "That motion is already open.",
    motion_spent: `You can name the same motion only ${n} times a turn.`,
    motion_closed: "Too late: that motion has been carried or dropped.",
    not_asked: "The motion is not waiting for your answer.",
    turn_over: "Too late: the turn for which that offer was meant is over.",
    offer_accepted: "That offer has already been accepted.",
    offer_declined: "Too late: that offer has been declined.",
    offer_withdrawn: "Too late: that offer has been withdrawn.",
    offer_countered: "Too late: that offer has been replaced by a new one.",
    offer_lapsed: "Too late: that offer lapsed with its motion or turn.",
    offer_overtaken: "Too late: another deal has ruled that offer out.",
    too_many_offers: `You can make only ${n} offers a turn.`,
    two_payments: "Only one of you can pay laurels.",
    mover_only: "Only the player whose turn it is can agree to that.",
    own_votes: "The mover's own votes are not for sale.",
    no_such_votes: "That player has not that many senators in the committee.",
    needs_own_deal:
      "A deal for votes takes effect only with the move. Agree on the rest in a deal of its own.",
    no_caesar_laurel: "A deal for votes can place Caesar only if a laurel with Caesar lies on the path.",
    contradicts_deal: "That contradicts a deal of this turn.",
    no_move_left: "That would leave the mover no move that they can make alone.",
    no_third_player: "That promise must name a third player.",
    promise_control: "A promise cannot contain line breaks or control characters.",
    promise_empty: "Say what is promised.",
    promise_too_long: `A promise can have up to ${n} characters.`,
    cannot_pay: `You cannot pay ${count(n, "laurel", "laurels")}.`,
    laurels_set_aside: "Your laurels are set aside for other offers and deals.",
  }),
  de: (n) => ({
    committee_full: "Dort ist kein Feld frei.",
    no_senator_left: "Alle deine Senatoren stehen auf dem Spielplan.",
    no_senator_there: "In diesem Gremium hast du keinen Senator.",
    too_few_senators: `Es braucht ${count(n, "Zustimmung", "Zustimmungen")}, und hier stehen zu wenige Senatoren.`,
    too_few_votes: `Du brauchst noch ${count(n, "Zustimmung", "Zustimmungen")}.`,
    too_many_votes: `Der Zug braucht genau ${count(n, "Zustimmung", "Zustimmungen")}.`,
    no_such_deal: "Diese Abmachung gilt nicht mehr.",
    bound_by_deal: "Eine Abmachung dieses Zuges schließt das aus.",
    bound_to_move: "Du hast die vereinbarte Zustimmung, also musst du diesen Zug machen.",
    deal_left_out: "Der Zug muss die vereinbarte Zustimmung nutzen.",
    votes_agreed: `Der Zug braucht genau ${count(n, "Zustimmung", "Zustimmungen")}, und schon Vereinbartes geht vor.`,
    motion_given_up:
      "Du hast diesen Antrag nach einer Abmachung aufgegeben. In diesem Zug geht er nicht mehr.",
    caesar_there: "Dort liegt Cäsar schon.",
    caesar_first: "Versetze Cäsar, oder lass ihn liegen.",
    recall_first: "Nimm einen deiner Senatoren zurück.",
    move_made: "In diesem Zug wurde schon gezogen.",
    nobody_to_ask: "Dort kann dir niemand sonst zustimmen.",
    motion_open: "Dieser Antrag läuft schon.",
    motion_spent: `Denselben Antrag darfst du nur ${n}-mal pro Zug stellen.`,
    motion_closed: "Zu spät: Dieser Antrag ist schon durch oder aufgegeben.",
    not_asked: "Der Antrag wartet nicht auf deine Antwort.",
    turn_over: "Zu spät: Der Zug, für den das Angebot gedacht war, ist vorbei.",
    offer_accepted: "Dieses Angebot wurde schon angenommen.",
    offer_declined: "Zu spät: Dieses Angebot wurde abgelehnt.",
    offer_withdrawn: "Zu spät: Dieses Angebot wurde zurückgezogen.",
    offer_countered: "Zu spät: Dieses Angebot wurde durch ein neues ersetzt.",
    offer_lapsed: "Zu spät: Dieses Angebot ist mit seinem Antrag oder Zug verfallen.",
    offer_overtaken: "Zu spät: Eine andere Abmachung schließt dieses Angebot aus.",
    too_many_offers: `Du darfst nur ${n} Angebote pro Zug machen.`,
    two_payments: "Nur eine Seite kann Lorbeeren zahlen.",
    mover_only: "Das kann nur zusagen, wer am Zug ist.",
    own_votes: "Wer am Zug ist, kann die eigene Zustimmung nicht verkaufen.",
    no_such_votes: "So viele Senatoren hat diese Familie dort nicht.",
    needs_own_deal: "Ein Geschäft um Zustimmung gilt erst mit dem Zug. Macht das Übrige getrennt ab.",
    no_caesar_laurel:
      "Für eine Zustimmung lässt sich Cäsar nur versetzen, wenn ein Lorbeer mit Cäsar auf dem Weg liegt.",
    contradicts_deal: "Das widerspricht einer Abmachung dieses Zuges.",
    no_move_left: "Wer am Zug ist, hätte dann keine Aktion mehr, die ohne andere geht.",
    no_third_player: "Dieses Versprechen muss einen Dritten nennen.",
    promise_control: "Ein Versprechen darf keine Zeilenumbrüche oder Steuerzeichen enthalten.",
    promise_empty: "Schreib, was versprochen wird.",
    promise_too_long: `Ein Versprechen darf höchstens ${n} Zeichen lang sein.`,
    cannot_pay: `${count(n, "Lorbeer", "Lorbeeren")} kannst du nicht zahlen.`,
    laurels_set_aside: "Deine Lorbeeren sind für andere Angebote und Abmachungen zurückgelegt.",
  }),
});
