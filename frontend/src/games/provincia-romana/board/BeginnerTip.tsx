/** What a newcomer needs to know right now: all through the first round, and at the first fight. */

import { translated } from "../../../i18n/language";
import type { OnStage } from "../state/stage";
import type { Components, Public } from "../types.gen";

const t = translated({
  en: (c: Components) => ({
    draft: [
      `The most prestige after ${c.rounds} rounds wins.`,
      "Take cards for free, pay to build them, and hold off the Gauls. Hold or point at a card to have it explained.",
    ],
    play: [
      `Keep ${c.tax} gold for each round's tax,`,
      `or you lose ${c.unpaid_tax_penalty} prestige. A card's cost is on its left, its prestige in the green wreath.`,
    ],
    activate: [
      "Amber buildings do nothing until activated.",
      `That costs ${c.activation_prestige} prestige, once, and can wait for a later round.`,
    ],
    fight: [
      "A city weaker than the Gauls pays a penalty.",
      "Help yourself or harm a rival: nobody learns who played which token.",
    ],
  }),
  de: (c) => ({
    draft: [
      `Das meiste Prestige nach ${c.rounds} Runden gewinnt.`,
      "Nimm Karten umsonst, bezahle ihren Bau und wehre die Gallier ab. Halte eine Karte oder zeige darauf, und sie erklärt sich.",
    ],
    play: [
      `Behalte jede Runde ${c.tax} Gold für die Steuer,`,
      `sonst verlierst du ${c.unpaid_tax_penalty} Prestige. Die Kosten einer Karte stehen links, ihr Prestige im grünen Kranz.`,
    ],
    activate: [
      "Bernsteinfarbene Gebäude wirken erst nach dem Aktivieren.",
      `Das kostet einmalig ${c.activation_prestige} Prestige und geht auch in einer späteren Runde.`,
    ],
    fight: [
      "Wer schwächer ist als die Gallier, zahlt eine Strafe.",
      "Hilf dir oder schade anderen: Niemand erfährt, wer welchen Spielstein gesetzt hat.",
    ],
  }),
});

function topicOf({ round, phase, fights }: Public) {
  if (phase.type === "arming") return fights.length === 0 ? "fight" : null;
  if (round > 1 || phase.type === "over") return null;
  if (phase.type === "choosing" || phase.type === "picking") return "draft";
  return phase.type === "activating" ? "activate" : "play";
}

export function Primer({ stage }: OnStage) {
  const topic = topicOf(stage.game.value);
  if (!topic || stage.play.past) return null;
  const [point, more] = t()(stage.catalogue.components)[topic];
  return (
    <p class="pr-primer" data-primer>
      <b>{point}</b> {more}
    </p>
  );
}
