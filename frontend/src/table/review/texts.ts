import { count } from "../../i18n/format";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    title: "Review",
    working: "Weighing every decision…",
    patience: "This takes up to half a minute, or longer on a busy server. It goes on if you leave.",
    failed: "The review could not be completed. The server's log says why.",
    chances: "Chances of winning",
    chart: "Each player's estimated chance of winning. Enter opens the replay at the point chosen",
    tapHint: "Choose a point to replay it",
    mark: (name: string, rank: number) => `${name}: costly decision ${rank}`,
    costliest: "The costliest decisions",
    estimates:
      "Beside each move stands the chance of winning after it. These are a bot's estimates, and it can be wrong. Each decision is judged only by what the player could know at the time.",
    method:
      "The chart also knows everyone's secrets, so its figures can differ. Moves that were forced, taken back, or made by the clock or a stand-in do not count.",
    unjudged: (n: number) =>
      `${count(n, "move", "moves")} could not be judged, probably because the rules have changed since.`,
    nothing: "No decision stood out as costly.",
    played: "Played",
    better: "Better",
    about: (share: string) => `≈ ${share}`,
    chanceAfter: "The estimated chance of winning after this move",
    estimated: "Estimated chances to win, by what was known.",
  },
  de: {
    title: "Analyse",
    working: "Jede Entscheidung wird abgewogen …",
    patience:
      "Das dauert bis zu einer halben Minute, auf einem ausgelasteten Server länger. Es geht auch ohne dich weiter.",
    failed: "Die Analyse ließ sich nicht abschließen. Näheres steht im Protokoll des Servers.",
    chances: "Siegchancen",
    chart: "Die geschätzten Siegchancen aller Spieler. Die Eingabetaste öffnet dort den Rückblick",
    tapHint: "Wähle eine Stelle für den Rückblick",
    mark: (name, rank) => `${name}: teure Entscheidung ${rank}`,
    costliest: "Die teuersten Entscheidungen",
    estimates:
      "Neben jedem Zug steht die Siegchance danach. Das sind Schätzungen eines Bots, und er kann sich irren. Jede Entscheidung wird nur an dem gemessen, was der Spieler damals wissen konnte.",
    method:
      "Das Diagramm kennt auch alle Geheimnisse, daher können seine Zahlen abweichen. Erzwungene und zurückgenommene Züge zählen nicht, ebenso wenig die der Uhr oder einer Vertretung.",
    unjudged: (n) =>
      `${count(n, "Zug ließ", "Züge ließen")} sich nicht beurteilen, wohl weil sich die Regeln seither geändert haben.`,
    nothing: "Keine Entscheidung fiel als teuer auf.",
    played: "Gespielt",
    better: "Besser",
    about: (share) => `≈ ${share}`,
    chanceAfter: "Die geschätzte Siegchance nach diesem Zug",
    estimated: "Geschätzte Siegchancen, nach dem damaligen Wissen.",
  },
});
