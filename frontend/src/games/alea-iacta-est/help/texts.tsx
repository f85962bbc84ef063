import type { ComponentChildren as Node } from "preact";
import { count, figure } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { Components } from "../types.gen";

export const t = translated({
  en: (c: Components) => ({
    headings: {
      turn: "Your turn",
      score: "The final score",
      cards: "The Senate cards",
      rulings: "Rulings at this table",
      keys: "By keyboard",
      origin: "Where this comes from",
    },
    aim: "Your dice compete in the buildings of Rome for provinces, patricians, Senate cards and Fortuna's favour. Patricians score only if you can house them in a province of their colour. The most points win.",
    turn: (
      <>
        You start each round with {count(c.dice_per_player, "die", "dice")}. Those that you have left are
        rolled, and you must place at least one, in <b>one building and in one way</b>. Before that, each chip
        you pay rerolls any dice you like. Once someone has placed their last die, the lap is played to its
        end, and the buildings pay out in the order below. The next player then starts a new round.
      </>
    ),
    rerolling: "One chip rerolls as many dice as you like.",
    onlyWith: (seats: string) => `Only in games of ${seats} players.`,
    buildings: {
      temple: `Bring your dice here to exactly one more than the leader has, with a higher sum. Each new die draws you a secret Fortuna tile. When the round ends, the leader keeps their best ${c.fortuna.leader_keeps} and everyone else their best ${c.fortuna.others_keep}. A lone die in the Temple gets a second tile.`,
      senate: `You may have one straight, even of one die, and extend it later at either end. No two straights may ever be alike. Longer beats shorter, and then higher beats lower. The best keeps one of ${count(c.cards_drawn, "secret Senate card", "secret Senate cards")} and hands the rest to the next winner.`,
      castrum:
        "Start a set of equal dice, or add to your own set of that number. No two sets may ever be alike. Larger beats smaller, and then higher beats lower. In that order each set takes a province, while they last.",
      forum: `Place one die, or two that add up to ${c.forum_pair_sum}. Low dice stand on the left, and a new die goes ahead of equal ones. Dice pushed past the last column fall into the Latrine. From the left, each die takes a patrician.`,
      latrine:
        "Here end the dice that were pushed out, never placed, or won nothing in Senate or Castrum. Each earns a chip. If your roll fits nowhere, one die of it goes here.",
    },
    examples: {
      temple: "Blue leads with a sum of 9. Red must add two dice to the 5, and reach 10.",
      senate: "With two cards to win, 3-4-5 comes too late and earns only chips.",
      castrum: "Three 3s beat two 6s, and those beat two 5s.",
      forum: "Red's new 3 goes ahead of Yellow's. The next low die pushes the 5 out.",
      latrine: "Blue gets two chips.",
    },
    layouts: {
      seats: "Players",
      rounds: "Rounds",
      cards_won: "Senate cards won",
      provinces: "Provinces on offer",
      columns: "Columns and patricians",
    },
    housing: (full: string, empty: number) =>
      `A province with a couple scores ${full}, an empty one ${figure(empty)}, and the man without a home nothing.`,
    score: {
      provinces: (
        <>
          A <b>province</b> houses one woman and one man of its colour; the grey free province, of any one
          colour. It scores its value, or {c.empty_province_loses} less if nobody lives there.
        </>
      ),
      others: (
        <>
          Housed <b>patricians</b> and <b>Fortuna tiles</b> score their values, and <b>Senate cards</b> what
          they say. You get a point for every {c.chips_per_point} of your <b>chips</b>.
        </>
      ),
      tie: "A tie goes to the player whose unhoused patricians are worth more, and failing that is shared.",
    },
    cards: "They stay secret until the end. For a card that counts colours, the free province has none.",
    borders:
      "Cards with two emblems are border provinces. Their patricians count as housed, but they are not province tiles.",
    leftOut: (cards: Node) => <>A game without the Temple leaves out {cards}.</>,
    rulings: [
      "The start player is drawn by lot. The server rolls as your turn opens, for all to see.",
      "The leader in the Temple may add one die to their own.",
      "You keep your highest Fortuna tiles, and all see what is kept and returned. If the heap runs out, returned tiles are shuffled in; if that is not enough, you take what there is.",
      "Every die you put in the Forum must find a column. You may push out your own.",
      "You cannot choose the Latrine, and never have to spend a chip to avoid it. Chips never run out.",
      `The empty free province scores ${figure(c.joker_value - c.empty_province_loses)}.`,
      "Your patricians are housed for you: for the most points, and then for the best tie-break. Until the end, others see your housing and score without your Senate cards.",
      "A move with no alternative is made for you.",
    ],
    keys: "Tab leads from your dice to the reroll and the buildings. The arrow keys walk along dice, placements and prizes, Enter chooses, and Escape starts over.",
    origin: (
      <>
        Alea Iacta Est is by Jeffrey D. Allers and Bernd Eisenstein (alea, 2009). This is an unofficial fan
        implementation. In the standard set, dice, provinces, patricians and Fortuna tiles are as printed in
        the rulebook. <b>Its Senate cards are our own design</b>, because we lack the sheet that explains the
        originals. The name Gallia, every colour but Germania's green, and the drawings are ours too. A host
        who owns the box can enter its real pieces.
      </>
    ),
  }),
  de: (c: Components) => ({
    headings: {
      turn: "Dein Zug",
      score: "Die Schlusswertung",
      cards: "Die Senatskarten",
      rulings: "Auslegungen an diesem Tisch",
      keys: "Mit der Tastatur",
      origin: "Woher das Spiel kommt",
    },
    aim: "Deine Würfel wetteifern in Roms Gebäuden um Provinzen, Patrizier, Senatskarten und Fortunas Gunst. Patrizier zählen nur, wenn du sie in einer Provinz ihrer Farbe unterbringst. Am Ende entscheiden die Ruhmespunkte.",
    turn: (
      <>
        Jeden Durchgang beginnst du mit {count(c.dice_per_player, "Würfel", "Würfeln")}. Was du noch hast,
        wird geworfen, und mindestens einen davon musst du platzieren: in{" "}
        <b>einem Gebäude und auf eine Art</b>. Vorher darfst du für je einen Repete!-Chip Würfel deiner Wahl
        neu werfen. Ist jemand seinen letzten Würfel los, läuft die Runde noch aus, und die Gebäude werden der
        Reihe nach ausgewertet. Dann wandert der Startspieler weiter.
      </>
    ),
    rerolling: "Für einen Chip wirfst du beliebig viele Würfel neu.",
    onlyWith: (seats: string) => `Nur in Partien mit ${seats} Spielern.`,
    buildings: {
      temple: `Stocke deine Würfel hier auf genau einen mehr auf, als der Führende hat, mit höherer Summe. Für jeden neuen Würfel ziehst du geheim ein Fortuna-Plättchen. Wer am Ende führt, behält die besten ${c.fortuna.leader_keeps}, alle anderen behalten ${c.fortuna.others_keep}. Bleibt ein Würfel im Tempel allein, bringt er ein zweites Plättchen.`,
      senate: `Du darfst eine Straße haben, auch aus nur einem Würfel, und sie später an beiden Enden verlängern. Nie dürfen zwei Straßen gleich sein. Länger schlägt kürzer, danach höher niedriger. Die beste behält geheim eine von ${count(c.cards_drawn, "Senatskarte", "Senatskarten")} und reicht den Rest an den nächsten Gewinner.`,
      castrum:
        "Beginne einen Pasch oder vergrößere deinen Pasch dieser Zahl. Nie dürfen zwei Pasche gleich sein. Größer schlägt kleiner, danach höher niedriger. In dieser Folge nimmt jeder Pasch eine Provinz, solange welche ausliegen.",
      forum: `Platziere einen Würfel oder zwei mit der Summe ${c.forum_pair_sum}. Niedrige stehen links, ein neuer vor gleich hohen. Wer von der letzten Säule verdrängt wird, fällt in die Latrina. Von links nach rechts nimmt jeder Würfel einen Patrizier.`,
      latrine:
        "Hier enden Würfel, die verdrängt oder nie platziert wurden oder in Senat und Castrum leer ausgehen. Jeder bringt einen Repete!-Chip. Passt dein Wurf nirgends, kommt ein Würfel daraus hierher.",
    },
    examples: {
      temple: "Blau führt mit der Summe 9. Rot muss zwei Würfel zur 5 legen und 10 erreichen.",
      senate: "Gibt es zwei Karten, kommt 3-4-5 zu spät und bringt nur Chips.",
      castrum: "Drei Dreien schlagen zwei Sechsen, und die schlagen zwei Fünfen.",
      forum: "Die neue 3 von Rot steht vor der gelben. Der nächste niedrige Würfel verdrängt die 5.",
      latrine: "Blau erhält zwei Chips.",
    },
    layouts: {
      seats: "Spieler",
      rounds: "Durchgänge",
      cards_won: "Vergebene Senatskarten",
      provinces: "Provinzen",
      columns: "Säulen und Patrizier",
    },
    housing: (full: string, empty: number) =>
      `Eine Provinz mit Paar zählt ${full}, eine unbesetzte ${figure(empty)} und der Mann ohne Platz nichts.`,
    score: {
      provinces: (
        <>
          Eine <b>Provinz</b> nimmt eine Frau und einen Mann ihrer Farbe auf, die graue freie Provinz ein Paar
          beliebiger gleicher Farbe. Sie zählt ihren Wert, unbesetzt {c.empty_province_loses} weniger.
        </>
      ),
      others: (
        <>
          Untergebrachte <b>Patrizier</b> und <b>Fortuna-Plättchen</b> zählen ihren Wert, <b>Senatskarten</b>,
          was auf ihnen steht. <b>Chips</b> bringen einen Punkt je {c.chips_per_point}.
        </>
      ),
      tie: "Bei Gleichstand entscheidet der Wert der nicht untergebrachten Patrizier, sonst wird geteilt.",
    },
    cards: "Sie bleiben bis zum Ende geheim. Zählt eine Karte Farben, hat die freie Provinz keine.",
    borders:
      "Karten mit zwei Wappen sind Grenzprovinzen. Ihre Patrizier gelten als untergebracht, sie selbst aber nicht als Provinz-Kärtchen.",
    leftOut: (cards: Node) => <>Ohne Tempel spielt ihr ohne {cards}.</>,
    rulings: [
      "Der Startspieler wird ausgelost. Der Server würfelt zu Beginn deines Zuges, für alle sichtbar.",
      "Wer im Tempel führt, darf einen Würfel nachlegen.",
      "Du behältst deine höchsten Fortuna-Plättchen, und alle sehen, was bleibt und was zurückgeht. Ist der Haufen leer, werden die zurückgelegten gemischt; reicht auch das nicht, nimmst du, was da ist.",
      "Jeder Würfel, den du ins Forum setzt, muss eine Säule finden. Eigene darfst du verdrängen.",
      "Die Latrina kannst du nicht wählen, und du musst keinen Chip zahlen, um ihr zu entgehen. Chips gehen nie aus.",
      `Die unbesetzte freie Provinz zählt ${figure(c.joker_value - c.empty_province_loses)}.`,
      "Deine Patrizier werden für dich untergebracht: für die meisten Punkte, danach für den Gleichstand. Bis zum Ende sehen andere deine Auslage und Punkte ohne deine Senatskarten.",
      "Ein Zug ohne Alternative wird für dich ausgeführt.",
    ],
    keys: "Tab führt von deinen Würfeln zum Neuwürfeln und zu den Gebäuden. Die Pfeiltasten gehen durch Würfel, Möglichkeiten und Gewinne, Enter wählt, und Escape fängt von vorn an.",
    origin: (
      <>
        Alea Iacta Est stammt von Jeffrey D. Allers und Bernd Eisenstein (alea, 2009). Dies ist eine
        inoffizielle Fan-Umsetzung. Im Standardsatz entsprechen Würfel, Provinzen, Patrizier und
        Fortuna-Plättchen der Spielregel. <b>Seine Senatskarten haben wir selbst entworfen</b>, weil uns das
        Beiblatt zu den echten fehlt. Auch der Name Gallia, alle Farben außer Germanias Grün und die
        Zeichnungen sind von uns. Wer den Server betreibt und die Schachtel besitzt, kann das echte Material
        eintragen.
      </>
    ),
  }),
});
