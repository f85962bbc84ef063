/** The rules in our own words. The figures come from the table's own components. */

import type { ComponentChildren } from "preact";
import { count, figure } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import { Lines } from "../../../ui/prose";
import { fightRounds } from "../card-index";
import { inWords, penaltiesInWords } from "../pieces/amounts";
import { t } from "../texts";
import type { Components } from "../types.gen";
import { type Names, namesIn } from "./card-names";
import { ActivationFigure, CardFigure, DraftFigure, FightFigure } from "./figures";
import { Legend, Reference } from "./Reference";
import { rulings } from "./rulings";

type Chapter = [heading: string, ...paragraphs: string[]];

const pages = translated({
  en: (c: Components, n: Names, fights: string) => ({
    goal: `You govern a ruined city in Gaul. Over ${c.rounds} rounds you draft cards, put up buildings and hold off the Gauls. The most prestige wins.`,
    chapters: [
      [
        "1. Draft",
        `In turn, each player chooses a pile; with up to ${c.draft.twice_up_to_seats} players, everyone chooses twice. A pile can be chosen ${count(c.draft.markers, "time", "times")} a round. It deals ${count(c.draft.face_up, "card", "cards")} face up and ${c.draft.face_down} face down, and everyone takes one, starting with the chooser.`,
        `Buildings and Senate cards go to your hand. A production card pays at once: the upper half to the chooser, who is Quaestor, and the lower half to anyone else. What your store or the supply cannot hold is lost. Without your ${n.warehouse} you store only ${c.storage_without_warehouse} of each material.`,
      ],
      [
        "2. Play",
        `In turn, play as many cards as you can pay for. The cost runs down a card's left side, and a building's prestige is in the wreath. A building marked 1× may stand only once in a city. For ${c.material_price} gold you can buy one wood or one stone, but never clay. Afterwards everyone discards down to ${c.hand_limit} cards.`,
      ],
      [
        "3. Fight",
        `Rounds in which the Gauls attack: ${fights || "none"}. Everyone commits one combat token in secret. A token counts for the city of its colour, and nobody learns who played it. Your strength is morale + defence + military + the tokens of your colour. If it is at least the Gauls', your city holds.`,
        `Otherwise you pay the first penalty on their card that you can pay in full, failing that ${penaltiesInWords(c.fallback_penalties)}. A destroyed building returns to your hand.`,
      ],
      [
        "4. Upkeep",
        `You lose ${inWords(c.upkeep)}, but morale and defence never fall below ${figure(c.morale.lowest)} and ${figure(c.defence.lowest)}. You pay ${c.tax} gold in tax, or lose ${c.unpaid_tax_penalty} prestige if you cannot.`,
      ],
      [
        "5. Activate",
        `Buildings with an amber picture do nothing until you activate them, which costs ${c.activation_prestige} prestige each. Then all your buildings pay their income, and the next player starts the next round.`,
      ],
      [
        "The end",
        `After the last round everyone plays cards once more. Then ${n.glory && `your best ${n.glory} counts, and `}every ${c.gold_per_prestige} gold are 1 prestige. A tie goes to whoever built their city's own building (${n.personal}), then to the most gold left over, the most materials, and the highest morale.`,
      ],
    ] as Chapter[],
    cards: "The cards",
    rulings: "Rulings",
    origins: [
      "Where the components come from",
      "A host can enter a box of their own. In the standard set, the copies, costs, prestige and effects of the buildings and Senate cards are those of the rulebook's entries, Strata and Aurifex are not unique, and the cities' names are the published game's. These are our own design and may differ from the box: the production and Bellum cards, the figures on Commercium, Patronus and Gloria, the buildings' categories, the common combat tokens, the upper ends of the tracks, and who starts with what.",
      "Provincia Romana is by Pierluigi Frumusa (Stratelibri, 2014). This is an unofficial fan implementation, with its own words and art.",
    ] as Chapter,
  }),
  de: (c, n, fights) => ({
    goal: `Du verwaltest eine verwüstete Stadt in Gallien. In ${c.rounds} Runden wählst du Karten, errichtest Gebäude und wehrst die Gallier ab. Das meiste Prestige gewinnt.`,
    chapters: [
      [
        "1. Karten auswählen",
        `Reihum wählt jeder einen Stapel, bei bis zu ${c.draft.twice_up_to_seats} Spielern zweimal. Jeder Stapel hat pro Runde ${c.draft.markers} Aktionsmarker. Von ihm kommen ${c.draft.face_up} Karten offen und ${c.draft.face_down} verdeckt auf den Tisch, und alle nehmen eine; wer gewählt hat, zuerst.`,
        `Gebäude- und Senatskarten gehen auf die Hand. Eine Produktionskarte zahlt sofort aus: die obere Hälfte an den Quaestor, der den Stapel gewählt hat, die untere an alle anderen. Was Lager oder Vorrat nicht hergeben, verfällt. Ohne Lagerhaus hast du nur Platz für ${c.storage_without_warehouse} Rohstoffe je Sorte.`,
      ],
      [
        "2. Karten ausspielen",
        `Reihum spielt jeder so viele Karten, wie er bezahlen kann. Die Kosten stehen links, das Prestige eines Gebäudes im Kranz. Ein Gebäude mit 1× ist einzigartig. Für ${c.material_price} Gold bekommst du ein Holz oder einen Stein, aber nie Lehm. Danach gilt das Handkartenlimit von ${c.hand_limit}.`,
      ],
      [
        "3. Kampf",
        `Runden, in denen die Gallier kommen: ${fights || "keine"}. Alle wählen geheim einen Kampfspielstein. Er zählt für die Stadt seiner Farbe, und niemand erfährt, von wem er stammt. Deine Stärke ist Moral + Verteidigung + Militär + die Steine deiner Farbe. Erreichst du die Angriffsstärke, hält deine Stadt stand.`,
        `Sonst zahlst du die erste Strafe der Kampfkarte, die du ganz bezahlen kannst, ersatzweise ${penaltiesInWords(c.fallback_penalties)}. Ein zerstörtes Gebäude nimmst du wieder auf die Hand.`,
      ],
      [
        "4. Unterhalt und Steuern",
        `Du verlierst ${inWords(c.upkeep)}, doch Moral und Verteidigung sinken nie unter ${figure(c.morale.lowest)} und ${figure(c.defence.lowest)}. Du zahlst ${c.tax} Gold Steuern oder verlierst ${c.unpaid_tax_penalty} Prestige, wenn du das nicht kannst.`,
      ],
      [
        "5. Gebäude aktivieren",
        `Gebäude mit bernsteinfarbenem Bild wirken erst, wenn du sie für je ${c.activation_prestige} Prestige aktivierst. Dann werfen alle deine Gebäude ihren Ertrag ab, und der Nächste wird Startspieler.`,
      ],
      [
        "Das Ende",
        `Nach der letzten Runde spielen alle noch einmal Karten aus. Je ${c.gold_per_prestige} Gold sind dann 1 Prestige${n.glory && `, und deine beste Karte ${n.glory} zählt`}. Bei Gleichstand entscheidet das persönliche Gebäude (${n.personal}), dann das übrige Gold, die Zahl der Rohstoffe und die Moral.`,
      ],
    ] as Chapter[],
    cards: "Die Karten",
    rulings: "Regelauslegungen",
    origins: [
      "Woher das Material stammt",
      "Wer den Server betreibt, kann eigenes Material eintragen. Im Standardsatz folgen Anzahl, Kosten, Prestige und Wirkung der Gebäude- und Senatskarten den Einträgen der Anleitung, die Städtenamen dem veröffentlichten Spiel; Strata und Aurifex sind nicht einzigartig. Von uns entworfen und womöglich anders als in der Schachtel sind: die Produktions- und Kampfkarten, die Werte auf Commercium, Patronus und Gloria, die Gebäudearten, die verteilten Kampfspielsteine, die oberen Enden der Leisten und die Startausstattung.",
      "Provincia Romana stammt von Pierluigi Frumusa (Stratelibri, 2014). Dies ist eine inoffizielle Fan-Umsetzung mit eigenen Texten und Bildern.",
    ] as Chapter,
  }),
});

/** By chapter. */
const FIGURES = [DraftFigure, CardFigure, FightFigure, null, ActivationFigure];

function Section({
  chapter: [heading, ...paragraphs],
  children,
}: {
  chapter: Chapter;
  children?: ComponentChildren;
}) {
  return (
    <>
      <h3>{heading}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {children}
    </>
  );
}

export function help(components: Components): ComponentChildren {
  const names = namesIn(components);
  const page = pages()(components, names, t().and(fightRounds(components).map(String)));
  return (
    <>
      <p>{page.goal}</p>
      <Legend />
      {page.chapters.map((chapter, index) => {
        const Figure = FIGURES[index];
        return (
          <Section key={chapter[0]} chapter={chapter}>
            {Figure && (
              <div class="pr-figures">
                <Figure components={components} />
              </div>
            )}
          </Section>
        );
      })}
      <h3>{page.cards}</h3>
      <Reference components={components} />
      <h3>{page.rulings}</h3>
      <Lines of={rulings()(names)} />
      <Section chapter={page.origins} />
    </>
  );
}
