import type { ComponentChildren as Who } from "preact";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    created: (who: Who) => <>{who} opened the table.</>,
    joined: (who: Who) => <>{who} took a seat.</>,
    left: (who: Who) => <>{who} left the table.</>,
    removed: (who: Who) => <>The host removed {who}.</>,
    readmitted: (who: Who) => <>{who} may join again.</>,
    hostChanged: (who: Who) => <>{who} is now the host.</>,
    renamed: (who: Who) => <>{who} has a new name.</>,
    rematch: (who: Who) => <>{who} asks for a rematch.</>,
    muted: (who: Who) => <>The host muted {who}.</>,
    unmuted: (who: Who) => <>{who} may chat again.</>,
    allMuted: "The host muted all spectators.",
    allUnmuted: "Spectators may chat again.",
    botAdded: (who: Who) => <>{who}, a bot, took a seat.</>,
    configured: "The host changed the settings.",
    started: "The game begins.",
    paused: (who: Who) => <>{who} paused the game.</>,
    resumed: (who: Who) => <>{who} resumed the game.</>,
    timedOut: (who: Who) => <>{who} ran out of time, so a bot makes this move.</>,
    seatGone: (who: Who) => <>{who} seems to be gone. The others may vote on the seat.</>,
    seatLent: (who: Who) => <>{who} lets a bot play.</>,
    standInSeated: (who: Who) => <>A bot stands in for {who}.</>,
    seatLinkIssued: (who: Who) => <>There is now a one-time link to the seat of {who}.</>,
    seatTaken: (who: Who) => <>{who} took over a seat with its link.</>,
    seatReclaimed: (who: Who) => <>{who} is back.</>,
    resigned: (who: Who) => <>{who} resigned.</>,
    voteCalled: {
      stand_in: (who: Who, whom: Who) => (
        <>
          {who} proposes a bot for {whom}.
        </>
      ),
      seat_link: (who: Who, whom: Who) => (
        <>
          {who} proposes a link to the seat of {whom}.
        </>
      ),
      abandon: (who: Who, _whom: Who) => <>{who} proposes to abandon the game.</>,
      take_back: (who: Who, _whom: Who) => <>{who} asks to take a move back.</>,
      host: (who: Who, _whom: Who) => <>{who} asks to become the host.</>,
    },
    voteFailed: {
      declined: (who: Who) => <>{who} said no.</>,
      withdrawn: (who: Who) => <>{who} withdrew the request.</>,
      lapsed: (_who: Who) => <>The request has lapsed.</>,
    },
    tookBack: (who: Who) => <>{who} took a move back.</>,
    undone: "Taken back",
    abandoned: "The game was abandoned.",
    older: "Show earlier",
    missed: "While you were away",
    catchUp: "See what you missed",
    toLatest: "To the latest",
    message: "Message",
    placeholder: "Say something…",
    silenced: "The host has muted you",
    send: "Send",
  },
  de: {
    created: (who) => <>{who} hat den Tisch eröffnet.</>,
    joined: (who) => <>{who} hat Platz genommen.</>,
    left: (who) => <>{who} hat den Tisch verlassen.</>,
    removed: (who) => <>Der Gastgeber hat {who} entfernt.</>,
    readmitted: (who) => <>{who} darf wieder mitspielen.</>,
    hostChanged: (who) => <>{who} ist jetzt Gastgeber.</>,
    renamed: (who) => <>{who} hat einen neuen Namen.</>,
    rematch: (who) => <>{who} fordert eine Revanche.</>,
    muted: (who) => <>Der Gastgeber hat {who} stummgeschaltet.</>,
    unmuted: (who) => <>{who} darf wieder schreiben.</>,
    allMuted: "Der Gastgeber hat alle Zuschauer stummgeschaltet.",
    allUnmuted: "Zuschauer dürfen wieder schreiben.",
    botAdded: (who) => <>{who}, ein Bot, hat Platz genommen.</>,
    configured: "Der Gastgeber hat die Einstellungen geändert.",
    started: "Das Spiel beginnt.",
    paused: (who) => <>{who} hat das Spiel angehalten.</>,
    resumed: (who) => <>{who} hat das Spiel fortgesetzt.</>,
    timedOut: (who) => <>Die Zeit von {who} ist um, diesen Zug macht ein Bot.</>,
    seatGone: (who) => <>{who} scheint fort zu sein. Die anderen können über den Platz abstimmen.</>,
    seatLent: (who) => <>{who} lässt einen Bot spielen.</>,
    standInSeated: (who) => <>Ein Bot vertritt {who}.</>,
    seatLinkIssued: (who) => <>Es gibt jetzt einen Einmal-Link zum Platz von {who}.</>,
    seatTaken: (who) => <>{who} hat mit dem Link einen Platz übernommen.</>,
    seatReclaimed: (who) => <>{who} ist zurück.</>,
    resigned: (who) => <>{who} hat aufgegeben.</>,
    voteCalled: {
      stand_in: (who, whom) => (
        <>
          {who} schlägt einen Bot für {whom} vor.
        </>
      ),
      seat_link: (who, whom) => (
        <>
          {who} schlägt einen Link zum Platz von {whom} vor.
        </>
      ),
      abandon: (who) => <>{who} schlägt vor, das Spiel abzubrechen.</>,
      take_back: (who) => <>{who} möchte einen Zug zurücknehmen.</>,
      host: (who) => <>{who} möchte Gastgeber werden.</>,
    },
    voteFailed: {
      declined: (who) => <>{who} hat abgelehnt.</>,
      withdrawn: (who) => <>{who} hat die Anfrage zurückgezogen.</>,
      lapsed: () => <>Die Anfrage ist verfallen.</>,
    },
    tookBack: (who) => <>{who} hat einen Zug zurückgenommen.</>,
    undone: "Zurückgenommen",
    abandoned: "Das Spiel wurde abgebrochen.",
    older: "Früheres zeigen",
    missed: "Während du weg warst",
    catchUp: "Sieh nach, was du verpasst hast",
    toLatest: "Zum Neuesten",
    message: "Nachricht",
    placeholder: "Schreib etwas …",
    silenced: "Der Gastgeber hat dich stummgeschaltet",
    send: "Senden",
  },
});
