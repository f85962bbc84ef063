import type { Code, Problem, You } from "../net/types.gen";
import { count } from "./format";
import { translated } from "./language";
import { recordProblems } from "./record-problems";

type Params = Problem["params"];

const byCode = translated<Record<Exclude<Code, "illegal_action">, string>>({
  en: {
    invalid: "The server could not make sense of that.",
    unauthenticated: "This device is not signed in.",
    forbidden: "That is not allowed just now.",
    not_found: "That could not be found.",
    table_full: "Every seat at this table is taken.",
    name_taken: "Someone at the table already has that name.",
    not_your_turn: "It is not your turn.",
    stale: "The game has moved on since you chose that.",
    too_large: "That is too long.",
    rate_limited: "That was too much at once. Wait a moment.",
    unavailable: "The server cannot reach its database. Nothing is lost.",
    internal: "Something went wrong on the server. Its log says what.",
    unreadable: "This table's saved data is damaged. The server's log says how.",
  },
  de: {
    invalid: "Damit konnte der Server nichts anfangen.",
    unauthenticated: "Dieses Gerät ist nicht angemeldet.",
    forbidden: "Das ist gerade nicht erlaubt.",
    not_found: "Das wurde nicht gefunden.",
    table_full: "An diesem Tisch sind alle Plätze besetzt.",
    name_taken: "Am Tisch heißt schon jemand so.",
    not_your_turn: "Du bist nicht am Zug.",
    stale: "Das Spiel ist inzwischen weitergegangen.",
    too_large: "Das ist zu lang.",
    rate_limited: "Das war zu viel auf einmal. Warte einen Moment.",
    unavailable: "Der Server erreicht seine Datenbank nicht. Nichts geht verloren.",
    internal: "Auf dem Server ging etwas schief. Näheres steht in seinem Protokoll.",
    unreadable: "Der Spielstand dieses Tisches ist beschädigt. Näheres steht im Protokoll des Servers.",
  },
});

const byReason = translated({
  en: {
    unreachable: "The server does not answer. Check your connection.",
    unconfirmed: "That did not get through in time. Check the table before you try again.",
    rate_limited: ({ seconds = 1 }: Params) =>
      `That was too much at once. Try again in ${count(Math.ceil(Number(seconds)), "second", "seconds")}.`,
    other_player: "Nothing was done: this browser has been signed in as someone else.",
    signed_out: "This device was signed out.",
    passphrase_needed: "This server is by invitation. That takes its passphrase.",
    wrong_passphrase: "That is not the passphrase. Capital letters matter.",
    link_revoked:
      "This link is incomplete, or was replaced or revoked. Create a new one on a device where you are signed in.",
    foreign_origin:
      "The server does not know this address as its own. Its proxy must pass on the Host header, or LUDI_PUBLIC_URL must name this address.",
    push_host:
      "This server does not know your browser's push service. LUDI_PUSH_HOSTS would have to name it.",
    no_push_service: "Your browser could not reach its push service. It may be turned off in its settings.",
    name_control: "A name cannot contain line breaks or control characters.",
    name_empty: "A name needs at least one visible character.",
    name_too_long: ({ most }: Params) => `A name can be up to ${most} characters long.`,
    name_marks: "That name piles too many marks on one letter.",
    chat_control: "A message cannot contain control characters.",
    chat_empty: "The message is empty.",
    chat_too_long: ({ most }: Params) => `A message can be up to ${most} characters long.`,
    muted: "The host has muted you at this table.",
    mute_seated: "Only spectators can be muted.",
    removed: "The host removed you from this table.",
    remove_host: "The host cannot be removed.",
    no_such_table: "There is no table with that code.",
    no_such_player: "That player is no longer here.",
    no_such_bot: "No bot sits in that seat.",
    not_seated: "You have no seat at this table.",
    not_host: "Only the host can do that.",
    not_playing: "The game is not under way.",
    not_finished: "That has to wait until the game has finished.",
    closed: "This table has been closed.",
    already_started: "The game has already started.",
    paused: "The game is paused.",
    seen_ahead: "This page is ahead of the server. Reload it.",
    hints_off: "This table plays without hints.",
    hints_busy: "The server cannot think about a hint just now. Try again in a moment.",
    no_move: "You have no move to take back.",
    revealed: "Your last move stands: something was rolled, drawn or revealed in it or since.",
    game_too_long: "This game has grown too long for more take-backs or offers. Play it to its end.",
    binding: "Your last move stands: a deal binds you.",
    out_of_turn: "What you do in another player's turn cannot be taken back.",
    asked: "You have already asked to take that move back.",
    pause_overruled: "The others have ended your last pauses. You can pause again after your next move.",
    move_to_return: "You have had your grace twice for this move. Make the move to come back.",
    resigned: "You have resigned from this game.",
    provisional_seat: "You hold this seat for someone else, and cannot end their game.",
    take_back_pending: "Another take-back is being decided.",
    vote_over: "That vote is over.",
    already_lent: "A bot plays that seat already.",
    not_awaited: "The game is not waiting for that player.",
    grace_running: "That player does not count as gone yet. The menu says when they will.",
    held_another_seat: "You have held another seat in this game, and so cannot have this one.",
    seat_link_void:
      "This seat link is incomplete or no longer in force: it was used or replaced, or the seat's owner is back. The players can vote for a new one.",
    colour_taken: "Another player has that colour.",
    too_few_seated: ({ fewest }: Params) =>
      `This game needs ${fewest} players. Invite a friend or add a bot.`,
    too_many_seated: ({ most, seated }: Params) =>
      `That leaves room for ${most}, but ${seated} seats are taken.`,
    no_such_component_set: "This server no longer offers those components.",
    seat_limits: ({ fewest, most }: Params) =>
      `With these options the game takes ${fewest} to ${most} players.`,
    reviews_busy: "The server is busy with other reviews. Try again in half a minute.",
    newer_release: "A newer release of Ludi Romani saved this table. Update the server to open it.",
  },
  de: {
    unreachable: "Der Server antwortet nicht. Prüfe deine Verbindung.",
    unconfirmed: "Das kam nicht rechtzeitig durch. Sieh am Tisch nach, bevor du es wiederholst.",
    rate_limited: ({ seconds = 1 }) =>
      `Das war zu viel auf einmal. Versuche es in ${count(Math.ceil(Number(seconds)), "Sekunde", "Sekunden")} wieder.`,
    other_player: "Es ist nichts geschehen: Dieser Browser ist inzwischen als jemand anderes angemeldet.",
    signed_out: "Dieses Gerät wurde abgemeldet.",
    passphrase_needed: "Dieser Server ist nur für Eingeladene. Dafür brauchst du sein Kennwort.",
    wrong_passphrase: "Das ist nicht das Kennwort. Groß- und Kleinschreibung zählt.",
    link_revoked:
      "Dieser Link ist unvollständig oder wurde ersetzt oder widerrufen. Erstelle einen neuen auf einem Gerät, auf dem du angemeldet bist.",
    foreign_origin:
      "Der Server kennt diese Adresse nicht als seine eigene. Sein Proxy muss den Host-Header weiterreichen, oder LUDI_PUBLIC_URL muss diese Adresse nennen.",
    push_host:
      "Dieser Server kennt den Push-Dienst deines Browsers nicht. LUDI_PUSH_HOSTS müsste ihn nennen.",
    no_push_service:
      "Dein Browser erreicht seinen Push-Dienst nicht. Vielleicht ist er in den Einstellungen abgeschaltet.",
    name_control: "Ein Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten.",
    name_empty: "Ein Name braucht mindestens ein sichtbares Zeichen.",
    name_too_long: ({ most }) => `Ein Name darf höchstens ${most} Zeichen lang sein.`,
    name_marks: "Dieser Name häuft zu viele Zeichen auf einen Buchstaben.",
    chat_control: "Eine Nachricht darf keine Steuerzeichen enthalten.",
    chat_empty: "Die Nachricht ist leer.",
    chat_too_long: ({ most }) => `Eine Nachricht darf höchstens ${most} Zeichen lang sein.`,
    muted: "Der Gastgeber hat dich an diesem Tisch stummgeschaltet.",
    mute_seated: "Nur Zuschauer lassen sich stummschalten.",
    removed: "Der Gastgeber hat dich von diesem Tisch entfernt.",
    remove_host: "Der Gastgeber lässt sich nicht entfernen.",
    no_such_table: "Es gibt keinen Tisch mit diesem Code.",
    no_such_player: "Diese Person ist nicht mehr hier.",
    no_such_bot: "Auf diesem Platz sitzt kein Bot.",
    not_seated: "Du hast keinen Platz an diesem Tisch.",
    not_host: "Das kann nur der Gastgeber.",
    not_playing: "Das Spiel läuft gerade nicht.",
    not_finished: "Das geht erst, wenn das Spiel zu Ende ist.",
    closed: "Dieser Tisch wurde geschlossen.",
    already_started: "Das Spiel hat schon begonnen.",
    paused: "Das Spiel ist angehalten.",
    seen_ahead: "Diese Seite ist dem Server voraus. Lade sie neu.",
    hints_off: "An diesem Tisch gibt es keine Tipps.",
    hints_busy: "Der Server kann gerade nicht über einen Tipp nachdenken. Versuche es gleich noch einmal.",
    no_move: "Du hast keinen Zug, den du zurücknehmen könntest.",
    revealed: "Dein letzter Zug bleibt: Dabei oder seitdem wurde etwas gewürfelt, gezogen oder aufgedeckt.",
    game_too_long:
      "Diese Partie ist für weitere Rücknahmen und Angebote zu lang geworden. Spielt sie zu Ende.",
    binding: "Dein letzter Zug gilt: Eine Abmachung bindet dich.",
    out_of_turn: "Was du im Zug eines anderen tust, lässt sich nicht zurücknehmen.",
    asked: "Du hast schon darum gebeten, diesen Zug zurückzunehmen.",
    pause_overruled:
      "Die anderen haben deine letzten Pausen beendet. Nach deinem nächsten Zug kannst du wieder anhalten.",
    move_to_return: "Du hattest für diesen Zug schon zweimal deine Frist. Zieh, um zurückzukehren.",
    resigned: "Du hast diese Partie aufgegeben.",
    provisional_seat: "Du hältst diesen Platz für jemand anderen und kannst dessen Partie nicht beenden.",
    take_back_pending: "Über eine andere Rücknahme wird noch abgestimmt.",
    vote_over: "Diese Abstimmung ist vorbei.",
    already_lent: "Auf diesem Platz spielt schon ein Bot.",
    not_awaited: "Das Spiel wartet nicht auf diese Person.",
    grace_running: "Diese Person gilt noch nicht als fort. Im Menü steht, wann es so weit ist.",
    held_another_seat:
      "Du hattest in dieser Partie schon einen anderen Platz und bekommst diesen deshalb nicht.",
    seat_link_void:
      "Dieser Link ist unvollständig oder gilt nicht mehr: Er wurde benutzt oder ersetzt, oder die vermisste Person ist zurück. Der Tisch kann einen neuen beschließen.",
    colour_taken: "Diese Farbe hat schon jemand.",
    too_few_seated: ({ fewest }) =>
      `Dieses Spiel braucht ${fewest} Spieler. Lade jemanden ein oder nimm einen Bot dazu.`,
    too_many_seated: ({ most, seated }) => `Damit ist Platz für ${most}, aber ${seated} Plätze sind besetzt.`,
    no_such_component_set: "Dieses Spielmaterial bietet der Server nicht mehr an.",
    seat_limits: ({ fewest, most }) => `Mit diesen Optionen ist das Spiel für ${fewest} bis ${most} Spieler.`,
    reviews_busy:
      "Der Server ist mit anderen Analysen beschäftigt. Versuch es in einer halben Minute wieder.",
    newer_release:
      "Eine neuere Version von Ludi Romani hat diesen Tisch gespeichert. Aktualisiere den Server.",
  },
});

/** For a refusal that the state already foretells. */
export function reasonText(
  reason: Exclude<You["take_back"] & string, "free" | "ask"> | "seat_link_void",
): string {
  return byReason()[reason];
}

/** A refusal in the reader's language: by its reason, else by its code, else in the server's words. */
export function problemText({ reason, code, params, message }: Problem): string {
  // The reasons of illegal actions belong to the games, which translate them.
  if (code === "illegal_action") return message;
  const reasons: Record<string, string | ((params: Params) => string)> = {
    ...byReason(),
    ...recordProblems(),
  };
  const text = reasons[reason] ?? byCode()[code] ?? message;
  return typeof text === "string" ? text : text(params);
}
