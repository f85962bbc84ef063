import type { ComponentChildren } from "preact";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    title: "Fair chance",
    promise:
      "Every roll and draw comes from a secret seed, mixed with a random number from each player. This fingerprint binds the server to its seed. After the game your browser checks each draw.",
    promiseKept:
      "Every roll and draw came from the seed with this fingerprint. The final score has the check.",
    hash: "The seed's fingerprint (SHA-256)",
    hashChanged: "It has changed! At first, this browser saw:",
    checking: "Checking the rolls and draws…",
    unchecked: "The record could not be fetched, so nothing was checked.",
    seedAsNoted: "The seed matches the fingerprint that this browser noted beforehand.",
    seedNotNoted:
      "The seed matches the fingerprint below, but this browser did not note it beforehand. Compare it with a player's.",
    seedImported:
      "The seed matches the fingerprint below, but both come from an imported file. Compare it with a player's.",
    seedFalse: "The seed is not the one that the server promised.",
    contributionUsed: "Your own random number was mixed in.",
    contributionMissing:
      "This browser's random number was not mixed in. That is in order only if you took your seat on another device.",
    drawsTrue: (dice: number, draws: number) =>
      `All ${dice ? `${dice} dice and ` : ""}${draws} draws follow from the seed. Your browser worked them out again.`,
    drawFalse: (number: number) => `Roll or draw no. ${number} does not follow from the seed.`,
    chart: { dice: "How often each face was rolled", draws: "Draws by fifth of their pile" },
    bar: (name: number, seen: number, expected: string) => `${name}: ${seen}, expected ${expected}`,
    fifth: (number: number) => `${["1st", "2nd", "3rd"][number - 1] ?? `${number}th`} fifth`,
    caption: {
      dice: (total: number) => `The ${total} dice rolled. The dashes mark what is expected on average.`,
      draws: (total: number) =>
        `This game has no dice. These are the ${total} blind draws from two or more pieces, by where in the sorted pile they fell. The dashes mark what is expected on average.`,
    },
    download: "Download the record",
    downloadHint: (command: ComponentChildren) => (
      <>
        The whole game as a file, without the chat. Import it on any server, or check its moves with {command}
        .
      </>
    ),
  },
  de: {
    title: "Fairer Zufall",
    promise:
      "Jeder Wurf und jede Ziehung folgt aus einem geheimen Startwert, gemischt mit einer Zufallszahl von jedem am Tisch. Dieser Fingerabdruck legt den Server darauf fest. Nach der Partie rechnet dein Browser alle nach.",
    promiseKept:
      "Jeder Wurf und jede Ziehung folgte aus dem Startwert mit diesem Fingerabdruck. Die Prüfung steht beim Endstand.",
    hash: "Fingerabdruck des Startwerts (SHA-256)",
    hashChanged: "Er hat sich geändert! Zuerst sah dieser Browser:",
    checking: "Würfe und Ziehungen werden geprüft …",
    unchecked: "Die Aufzeichnung ließ sich nicht laden, daher wurde nichts geprüft.",
    seedAsNoted: "Der Startwert passt zu dem Fingerabdruck, den sich dieser Browser vorher gemerkt hat.",
    seedNotNoted:
      "Der Startwert passt zum Fingerabdruck unten, den dieser Browser aber vorher nicht gesehen hat. Vergleiche ihn mit dem eines Mitspielers.",
    seedImported:
      "Der Startwert passt zum Fingerabdruck unten, aber beide stammen aus einer importierten Datei. Vergleiche ihn mit dem eines Mitspielers.",
    seedFalse: "Der Startwert ist nicht der, auf den sich der Server festgelegt hat.",
    contributionUsed: "Deine eigene Zufallszahl wurde eingemischt.",
    contributionMissing:
      "Die Zufallszahl dieses Browsers wurde nicht eingemischt. Das ist nur in Ordnung, wenn du auf einem anderen Gerät Platz genommen hast.",
    drawsTrue: (dice, draws) =>
      `Alle ${dice ? `${dice} Würfel und ` : ""}${draws} Ziehungen folgen aus dem Startwert. Dein Browser hat sie nachgerechnet.`,
    drawFalse: (number) => `Wurf oder Ziehung Nr. ${number} folgt nicht aus dem Startwert.`,
    chart: { dice: "Wie oft jede Augenzahl fiel", draws: "Ziehungen nach Fünfteln ihres Stapels" },
    bar: (name, seen, expected) => `${name}: ${seen}, erwartet ${expected}`,
    fifth: (number) => `${number}. Fünftel`,
    caption: {
      dice: (total) => `Die ${total} geworfenen Würfel. Die Striche zeigen, was im Mittel zu erwarten ist.`,
      draws: (total) =>
        `Dieses Spiel hat keine Würfel. Das sind die ${total} blinden Ziehungen aus mindestens zwei Teilen, nach ihrer Lage im sortierten Stapel. Die Striche zeigen, was im Mittel zu erwarten ist.`,
    },
    download: "Aufzeichnung herunterladen",
    downloadHint: (command) => (
      <>
        Die ganze Partie als Datei, ohne den Chat. Importiere sie auf jedem Server oder prüfe ihre Züge mit{" "}
        {command}.
      </>
    ),
  },
});
