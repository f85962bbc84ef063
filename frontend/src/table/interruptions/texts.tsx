import type { ComponentChildren } from "preact";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    interruptions: "Interruptions",
    wentBack: "The game went back",
    wentBackHint: "The server was restored from a backup. The moves and chat made after it are gone.",
    move: {
      unconfirmed: "Your move has not been confirmed",
      failed: "Your move did not go through",
    },
    named: (title: string, move: ComponentChildren) => (
      <>
        {title}: {move}
      </>
    ),
    unconfirmedHint: "It will not be sent again. Once you are connected, you will see whether it arrived.",
    replayLoading: "Opening the replay…",
    replayFailed: "The replay could not be opened",
  },
  de: {
    interruptions: "Unterbrechungen",
    wentBack: "Die Partie wurde zurückgesetzt",
    wentBackHint:
      "Der Server wurde aus einer Sicherung wiederhergestellt. Spätere Züge und Nachrichten sind verloren.",
    move: {
      unconfirmed: "Dein Zug ist nicht bestätigt",
      failed: "Dein Zug wurde nicht ausgeführt",
    },
    named: (title, move) => (
      <>
        {title}: {move}
      </>
    ),
    unconfirmedHint: "Er wird nicht erneut gesendet. Sobald die Verbindung steht, siehst du, ob er ankam.",
    replayLoading: "Der Rückblick wird geöffnet …",
    replayFailed: "Der Rückblick ließ sich nicht öffnen",
  },
});
