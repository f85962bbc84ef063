import type { ComponentChildren as Node } from "preact";
import { count, figure } from "../../i18n/format";
import { translated } from "../../i18n/language";

const dice = (n: number) => count(n, "die", "dice");
const chips = (n: number) => count(n, "chip", "chips");
const chipsDe = (n: number) => count(n, "Chip", "Chips");

/** With a true minus sign, which a screen reader does not drop as it may a hyphen. */
export const t = translated({
  en: {
    buildings: { temple: "Temple", senate: "Senate", castrum: "Castrum", forum: "Forum", latrine: "Latrine" },
    inside: {
      temple: "in the Temple",
      senate: "in the Senate",
      castrum: "in the Castrum",
      forum: "in the Forum",
      latrine: "in the Latrine",
    },
    takes: (pair: number) => ({
      temple: "One die more, and a higher sum",
      senate: "One straight each, no two alike",
      castrum: "Sets of equal dice, no two alike",
      forum: `One die, or two that make ${pair}. Low goes first`,
      latrine: "A chip for each die",
    }),
    templeDemand: (n: number, least: number) =>
      least > n ? `You need ${dice(n)}, at least ${least} in all` : `You need ${dice(n)}`,
    prize: (n: number) => ({
      temple: `Would keep ${count(n, "Fortuna tile", "Fortuna tiles")}.`,
      senate: "Would win a Senate card.",
      castrum: "Would win a province.",
      forum: n > 1 ? `Would win ${n} patricians.` : "Would win a patrician.",
      latrine: `Earns ${chips(n)}.`,
    }),
    noPrize: (n: number) => `Would win only ${chips(n)}.`,
    rank: (places: string) => `Rank ${places}.`,
    ordinal: (n: number) => `#${n}`,
    draws: (n: number) => `You draw ${count(n, "tile", "tiles")}.`,
    pushesOut: (lying: Node) => <>Pushes out {lying}.</>,
    loneDie: "A lone die gets a second tile.",
    startsLastLap: "Your last dice: the round ends with this lap.",
    primer:
      "Each turn, put dice in one building and roll the rest anew. When the round ends, the best dice win what lies on its steps. Collect provinces and patricians of the same colour: only housed patricians score.",
    gainsShown: "Each + shows what it adds to your score now.",
    nothingFits: "Nothing in your roll fits here.",
    placements: (inside: string) => `What fits ${inside}`,
    round: (n: number, of: number) => `Round ${n} of ${of}`,
    lastLap: "Last lap",
    evaluation: "Evaluation",
    over: "The game is over.",
    yourRoll: "Your roll",
    youRolled: (faces: string) => `You rolled ${faces}.`,
    rollOf: (who: Node) => <>{who} rolled</>,
    die: (face: number) => `Die showing ${face}`,
    facade: {
      takes: (building: string, faces: string) => `${building}: place ${faces} here`,
      offers: (building: string, n: number) => `${building}: choose among ${n} placements`,
      closed: (building: string) => `${building}: nothing in your roll fits`,
      refuses: (building: string) => `${building}: does not take the chosen dice`,
      unneeded: (building: string) => `${building}: only for a roll that fits nowhere`,
    },
    noDice: "No dice lie here.",
    onOffer: "On offer",
    place: "Place",
    take: "Take",
    reroll: "Reroll",
    rerollNamed: (faces: string, left: number) => `Reroll ${faces} for a chip. You have ${left}.`,
    chosenDice: "the dice that you choose",
    rerollCosts: (left: number) => `Rolls the chosen dice again for one chip. You have ${left}.`,
    chooseToReroll: "First choose the dice to roll again.",
    prompts: {
      chooseDice: "Choose dice, or a building.",
      chooseBuilding: (open: string) => `Choose a building: ${open}.`,
      noBuilding: "No building takes just these dice.",
      onlyReroll: "No building takes just these dice. You may reroll them.",
      onlyLatrine: "Nothing fits: put one die in the Latrine.",
      latrineOrReroll: "Nothing fits: reroll, or put one die in the Latrine.",
      choosePlacement: "Choose which dice to place.",
      place: (lying: Node, inside: string) => (
        <>
          {lying} {inside}?
        </>
      ),
      choosing_card: "Keep one Senate card.",
      choosing_province: "Choose a province.",
      choosing_patrician: "Choose a patrician.",
      take: (prize: Node) => <>Take {prize}?</>,
    },
    waiting: {
      placing: "Dice are being placed.",
      choosing_card: "A Senate card is being chosen.",
      choosing_province: "A province is being chosen.",
      choosing_patrician: "A patrician is being chosen.",
    },
    categories: {
      provinces: "Provinces",
      patricians: "Patricians",
      senate: "Senate cards",
      fortuna: "Fortuna tiles",
      chips: "Chips",
    },
    scoresNow: (n: number) => `Scores ${figure(n)} now.`,
    fortunaTile: (n: number) => `Fortuna tile worth ${n}`,
    freshTile: "Drawn this round, and still secret.",
    hiddenTiles: (n: number) => count(n, "face-down Fortuna tile", "face-down Fortuna tiles"),
    hiddenCards: (n: number) => count(n, "face-down Senate card", "face-down Senate cards"),
    cardsWon: (n: number) => (n === 1 ? "The best straight wins a card" : `The best ${n} win a card`),
    tilesKept: (leader: number, others: number) =>
      `The leader keeps ${count(leader, "tile", "tiles")}, others ${others}`,
    chips,
    aboutChips: (n: number, perPoint: number) =>
      `${chips(n)}. One pays for a reroll, and every ${perPoint} that you keep are a point.`,
    diceLeft: (n: number) => `${dice(n)} in hand`,
    startPlayer: "Starts this round",
    yourHoldings: "Your holdings",
    holdingsOf: (name: string) => `Holdings of ${name}`,
    nothingYet: "What you win will lie here, housed for the most points.",
    nothing: "Nothing won yet.",
    unhoused: "Unhoused",
    withoutSecrets: "Housed and scored without the face-down Senate cards.",
    tie: (score: number, worths: Node) => (
      <>
        <b>Tied on {score} points.</b> Whoever's unhoused patricians are worth more comes first: {worths}.
      </>
    ),
    tieShared: "Players level in that too share the place.",
  },
  de: {
    buildings: { temple: "Tempel", senate: "Senat", castrum: "Castrum", forum: "Forum", latrine: "Latrina" },
    inside: {
      temple: "im Tempel",
      senate: "im Senat",
      castrum: "im Castrum",
      forum: "im Forum",
      latrine: "auf der Latrina",
    },
    takes: (pair: number) => ({
      temple: "Ein Würfel mehr, höhere Summe",
      senate: "Je eine Straße, alle verschieden",
      castrum: "Pasche, alle verschieden",
      forum: `Ein Würfel oder zwei mit Summe ${pair}. Niedrige zuerst`,
      latrine: "Ein Chip je Würfel",
    }),
    templeDemand: (n: number, least: number) =>
      least > n ? `Du brauchst ${n} Würfel, Summe ab ${least}` : `Du brauchst ${n} Würfel`,
    prize: (n: number) => ({
      temple: `Behielte ${n} Fortuna-Plättchen.`,
      senate: "Brächte eine Senatskarte.",
      castrum: "Brächte eine Provinz.",
      forum: n > 1 ? `Brächte ${n} Patrizier.` : "Brächte einen Patrizier.",
      latrine: `Bringt ${chipsDe(n)}.`,
    }),
    noPrize: (n: number) => `Brächte nur ${chipsDe(n)}.`,
    rank: (places: string) => `Platz ${places}.`,
    ordinal: (n: number) => `${n}.`,
    draws: (n: number) => `Du ziehst ${n} Plättchen.`,
    pushesOut: (lying: Node) => <>Verdrängt {lying}.</>,
    loneDie: "Ein einzelner Würfel bringt ein zweites.",
    startsLastLap: "Deine letzten Würfel: Der Durchgang endet mit dieser Runde.",
    primer:
      "Lege pro Zug Würfel in ein Gebäude, der Rest wird neu geworfen. Am Ende des Durchgangs gewinnen die besten, was auf den Stufen liegt. Sammle Provinzen und Patrizier gleicher Farbe: Nur untergebrachte Patrizier zählen.",
    gainsShown: "Das + zeigt, wie viele Punkte es dir jetzt bringt.",
    nothingFits: "Aus deinem Wurf passt hier nichts.",
    placements: (inside: string) => `Was ${inside} passt`,
    round: (n: number, of: number) => `Durchgang ${n} von ${of}`,
    lastLap: "Letzte Runde",
    evaluation: "Auswertung",
    over: "Das Spiel ist zu Ende.",
    yourRoll: "Dein Wurf",
    youRolled: (faces: string) => `Du würfelst ${faces}.`,
    rollOf: (who: Node) => <>{who} würfelt</>,
    die: (face: number) => `Würfel mit ${face}`,
    facade: {
      takes: (building: string, faces: string) => `${building}: ${faces} hier platzieren`,
      offers: (building: string, n: number) => `${building}: unter ${n} Möglichkeiten wählen`,
      closed: (building: string) => `${building}: Aus deinem Wurf passt nichts`,
      refuses: (building: string) => `${building}: nimmt die gewählten Würfel nicht`,
      unneeded: (building: string) => `${building}: nur für einen Wurf, der nirgends passt`,
    },
    noDice: "Hier liegen keine Würfel.",
    onOffer: "Zur Wahl",
    place: "Platzieren",
    take: "Nehmen",
    reroll: "Neu würfeln",
    rerollNamed: (faces: string, left: number) => `Neu würfeln: ${faces}, für einen Chip. Du hast ${left}.`,
    chosenDice: "Würfel deiner Wahl",
    rerollCosts: (left: number) => `Würfelt die gewählten Würfel für einen Chip neu. Du hast ${left}.`,
    chooseToReroll: "Wähle zuerst die Würfel, die du neu werfen willst.",
    prompts: {
      chooseDice: "Wähle Würfel oder ein Gebäude.",
      chooseBuilding: (open: string) => `Wähle ein Gebäude: ${open}.`,
      noBuilding: "Kein Gebäude nimmt genau diese Würfel.",
      onlyReroll: "So passen sie nirgends. Du kannst sie neu würfeln.",
      onlyLatrine: "Nichts passt: Ein Würfel muss auf die Latrina.",
      latrineOrReroll: "Nichts passt: neu würfeln oder ein Würfel auf die Latrina.",
      choosePlacement: "Wähle, welche Würfel du platzierst.",
      place: (lying: Node, inside: string) => (
        <>
          {lying} {inside}?
        </>
      ),
      choosing_card: "Behalte eine Senatskarte.",
      choosing_province: "Wähle eine Provinz.",
      choosing_patrician: "Wähle einen Patrizier.",
      take: (prize: Node) => <>Nimmst du {prize}?</>,
    },
    waiting: {
      placing: "Würfel werden platziert.",
      choosing_card: "Eine Senatskarte wird gewählt.",
      choosing_province: "Eine Provinz wird gewählt.",
      choosing_patrician: "Ein Patrizier wird gewählt.",
    },
    categories: {
      provinces: "Provinzen",
      patricians: "Patrizier",
      senate: "Senatskarten",
      fortuna: "Fortuna-Plättchen",
      chips: "Repete!-Chips",
    },
    scoresNow: (n: number) => `Zählt jetzt ${figure(n)}.`,
    fortunaTile: (n: number) => `Fortuna-Plättchen mit Wert ${n}`,
    freshTile: "In diesem Durchgang gezogen und noch geheim.",
    hiddenTiles: (n: number) => count(n, "verdecktes Fortuna-Plättchen", "verdeckte Fortuna-Plättchen"),
    hiddenCards: (n: number) => count(n, "verdeckte Senatskarte", "verdeckte Senatskarten"),
    cardsWon: (n: number) =>
      n === 1 ? "Die beste Straße erhält eine Karte" : `Die besten ${n}: je eine Karte`,
    tilesKept: (leader: number, others: number) => `Erster behält ${leader}, andere ${others}`,
    chips: chipsDe,
    aboutChips: (n: number, perPoint: number) =>
      `${chipsDe(n)}. Für einen darfst du neu würfeln, je ${perPoint} übrige zählen einen Punkt.`,
    diceLeft: (n: number) => `${n} Würfel im Vorrat`,
    startPlayer: "Startspieler",
    yourHoldings: "Deine Auslage",
    holdingsOf: (name: string) => `Auslage von ${name}`,
    nothingYet: "Was du gewinnst, liegt hier, bestmöglich untergebracht.",
    nothing: "Noch nichts gewonnen.",
    unhoused: "Nicht untergebracht",
    withoutSecrets: "Untergebracht und gezählt ohne die verdeckten Senatskarten.",
    tie: (score: number, worths: Node) => (
      <>
        <b>Gleichstand mit {score} Punkten.</b> Vorn liegt, wessen nicht untergebrachte Patrizier mehr wert
        sind: {worths}.
      </>
    ),
    tieShared: "Wer auch darin gleichauf liegt, teilt sich den Platz.",
  },
});
