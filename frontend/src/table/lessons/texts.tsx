import type { ComponentChildren as Part } from "preact";
import { translated } from "../../i18n/language";
import type { Words } from "./course";

export const t = translated({
  en: {
    guide: "Guide",
    progress: "The way to free play",
    step: (step: number, of: number) => `${step} of ${of}`,
    newRule: "New rule",
    back: "Back",
    next: "Next",
    understood: "Got it",
    playOn: "Play on",
    skip: "Skip the guide",
    resume: "Keep the guide",
    botsPlay: "The bots are playing…",
    suggestion: (move: Part) => (
      <>
        Try: <b>{move}</b>
      </>
    ),
    between: [
      "Play on",
      "The top line says what to do. The guide goes on as soon as there is something new to see.",
    ] as Words,
    freePlay: [
      "You are on your own now",
      "You know enough to play this game out. Hint shows a good move, and Rules has every detail. The guide speaks up again only when a new rule matters.",
    ] as Words,
    skipped: [
      "The guide is off",
      "The game goes on without it. Hint and Rules are there if you need them.",
    ] as Words,
  },
  de: {
    guide: "Anleitung",
    progress: "Der Weg zum freien Spiel",
    step: (step, of) => `${step} von ${of}`,
    newRule: "Neue Regel",
    back: "Zurück",
    next: "Weiter",
    understood: "Verstanden",
    playOn: "Los geht’s",
    skip: "Ohne Anleitung",
    resume: "Doch mit Anleitung",
    botsPlay: "Die Bots spielen …",
    suggestion: (move) => (
      <>
        Vorschlag: <b>{move}</b>
      </>
    ),
    between: [
      "Spiel weiter",
      "Oben steht, was zu tun ist. Die Anleitung geht weiter, sobald es etwas Neues zu sehen gibt.",
    ],
    freePlay: [
      "Jetzt spielst du allein",
      "Du weißt genug für diese Partie. „Tipp“ zeigt dir einen guten Zug, unter „Regeln“ steht alles genau. Die Anleitung meldet sich nur noch, wenn eine neue Regel wichtig wird.",
    ],
    skipped: [
      "Die Anleitung ist aus",
      "Die Partie geht ohne sie weiter. „Tipp“ und „Regeln“ helfen bei Bedarf.",
    ],
  },
});
