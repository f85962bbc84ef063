import type { ComponentChildren as Part } from "preact";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    hint: "Hint",
    explanation: "See what a hard bot would do in your place, and why",
    notNow: "There is a hint when it is your turn.",
    thinking: "Thinking…",
    play: "Play it",
    dismiss: "Dismiss the hint",
    no_choice: "There is no real choice.",
    rule_of_thumb: "This is the rule of thumb here. No other move was weighed.",
    edge: {
      own: (where: string) => `It leaves you better off ${where}.`,
      rivals: (where: string) => `It leaves your rivals worse off ${where}.`,
    },
    nextBest: (move: Part) => <>Next best: {move}.</>,
    close: (move: Part) => <>It is close. About as good: {move}.</>,
    canWait: "You can also wait for the others' answers.",
    chance: (share: string) => `Estimated chance to win: ${share}`,
  },
  de: {
    hint: "Tipp",
    explanation: "Sieh, was ein starker Bot an deiner Stelle täte, und warum",
    notNow: "Einen Tipp gibt es, wenn du am Zug bist.",
    thinking: "Einen Moment …",
    play: "So spielen",
    dismiss: "Tipp schließen",
    no_choice: "Es gibt keine echte Wahl.",
    rule_of_thumb: "Hier gilt die Faustregel. Andere Züge wurden nicht abgewogen.",
    edge: {
      own: (where) => `Damit stehst du ${where} besser da.`,
      rivals: (where) => `Damit stehen die anderen ${where} schlechter da.`,
    },
    nextBest: (move) => <>Zweite Wahl: {move}.</>,
    close: (move) => <>Es ist knapp. Etwa gleich gut: {move}.</>,
    canWait: "Du kannst auch erst die Antworten abwarten.",
    chance: (share) => `Geschätzte Siegchance: ${share}`,
  },
});
