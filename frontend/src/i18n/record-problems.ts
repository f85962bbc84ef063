import type { Problem } from "../net/types.gen";
import { translated } from "./language";

type Params = Problem["params"];

/** Why a game's record was not given out, or not taken in. */
export const recordProblems = translated({
  en: {
    no_review_yet: "Only a finished game can be reviewed.",
    no_record_yet: "Only a finished game has a record.",
    record_not_json: "This file is cut short, or is no record at all. Download it again.",
    not_a_record: "This file is not the record of a Ludi Romani game.",
    record_newer: "This record comes from a newer release of Ludi Romani. The server needs an update.",
    record_unknown_game: ({ game }: Params) => `This server does not have the game “${game}”.`,
    record_damaged: "This record is damaged. Download it again.",
    record_name: ({ seat }: Params) => `Player ${Number(seat) + 1} has a name that is not allowed.`,
    record_hash: "This record was altered: its seed does not match its fingerprint.",
    record_dice: ({ step }: Params) => `This record was altered: chance does not agree at step ${step}.`,
    record_moves: ({ step }: Params) => `This record was altered: the moves do not agree at step ${step}.`,
    record_too_large: ({ most }: Params) => `This file is too large. A record can be up to ${most} MiB.`,
    record_too_long: ({ most }: Params) => `This game is too long. A record can have up to ${most} steps.`,
    record_too_demanding: "This record needs far more time or memory than a real game does.",
    too_large_for_proxy:
      "This is too large for the proxy in front of the server. Its host can raise the limit.",
  },
  de: {
    no_review_yet: "Eine Analyse gibt es erst nach der Partie.",
    no_record_yet: "Eine Aufzeichnung gibt es erst nach der Partie.",
    record_not_json: "Diese Datei ist unvollständig oder gar keine Aufzeichnung. Lade sie neu herunter.",
    not_a_record: "Diese Datei ist keine Aufzeichnung einer Partie von Ludi Romani.",
    record_newer:
      "Diese Aufzeichnung stammt aus einer neueren Version von Ludi Romani. Der Server braucht ein Update.",
    record_unknown_game: ({ game }) => `Das Spiel „${game}“ gibt es auf diesem Server nicht.`,
    record_damaged: "Diese Aufzeichnung ist beschädigt. Lade sie neu herunter.",
    record_name: ({ seat }) => `Spieler ${Number(seat) + 1} hat einen Namen, der nicht erlaubt ist.`,
    record_hash: "Diese Aufzeichnung wurde verändert: Ihr Startwert passt nicht zum Fingerabdruck.",
    record_dice: ({ step }) =>
      `Diese Aufzeichnung wurde verändert: Bei Schritt ${step} stimmt der Zufall nicht.`,
    record_moves: ({ step }) =>
      `Diese Aufzeichnung wurde verändert: Bei Schritt ${step} stimmen die Züge nicht.`,
    record_too_large: ({ most }) =>
      `Diese Datei ist zu groß. Eine Aufzeichnung darf bis zu ${most} MiB haben.`,
    record_too_long: ({ most }) =>
      `Diese Partie ist zu lang. Eine Aufzeichnung darf bis zu ${most} Schritte haben.`,
    record_too_demanding: "Diese Aufzeichnung braucht weit mehr Zeit oder Speicher als eine echte Partie.",
    too_large_for_proxy:
      "Das ist zu groß für den Proxy vor dem Server. Wer ihn betreibt, kann die Grenze anheben.",
  },
});
