import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { PlayState } from "../../../table/game";
import type { Words } from "../../../table/lessons/course";
import type { Types } from "../types";
import type { Components, Layout } from "../types.gen";

const en = (c: Components, layout: Layout) =>
  ({
    goal: [
      "Win provinces and patricians",
      `For ${count(layout.rounds, "round", "rounds")} you place dice in these buildings to win what lies on their steps. Patricians score when they live in a province of their colour.`,
    ],
    roll: [
      "Your roll",
      `You start each round with ${count(c.dice_per_player, "die", "dice")}. On your turn, put one or more in a single building. The rest are rolled anew on your next turn.`,
    ],
    castrum: [
      "The Castrum takes equal dice",
      "The largest set, then the highest, chooses a province first. You may add to your sets later, but no two may be alike.",
    ],
    forum: [
      "The Forum takes low dice",
      `Place one die, or two that add up to ${c.forum_pair_sum}. Low dice stand on the left, and each die on a column wins a patrician.`,
    ],
    senate: [
      "The Senate takes straights",
      `Each player has one, such as 2-3-4, and may extend it. No two may be alike. Longer beats shorter, then higher beats lower. The best ${layout.cards_won === 1 ? "wins" : `${layout.cards_won} win`} a secret card for extra points.`,
    ],
    temple: [
      "The Temple takes high dice",
      "You need exactly one die more there than the leader, and a higher sum. Each die draws a Fortuna tile, which is worth points.",
    ],
    first_dice: [
      "Place your first dice",
      "Choose dice, then a glowing building, and confirm at the top. The dashed marks show a good move.",
    ],
    more_dice: [
      "Keep placing",
      "The round ends soon after anyone runs out of dice. Before you confirm, the preview tells you what your dice would win.",
    ],
    evaluation: [
      "The buildings pay out",
      "The round is over. Building by building, the best dice choose their prizes first. Whatever is left on the steps leaves the game.",
    ],
    prizes: [
      "Take your prizes",
      "When your dice have won, choose a prize and confirm. Each + shows what it adds to your score now.",
    ],
    housing: [
      "Only housed patricians score",
      `A province houses one woman and one man of its colour. It scores its value, or ${c.empty_province_loses} less while empty. They are arranged for you, for the most points.`,
    ],
    end: [
      "A new round",
      `Everyone has all their dice back, and the next player starts. After round ${layout.rounds}, the most points win: from provinces, housed patricians, cards${layout.temple ? ", Fortuna tiles" : ""} and chips.`,
    ],
    latrine: [
      "The Latrine",
      "If a roll fits nowhere, one die goes here. So do dice that win nothing or were never placed. Each earns its owner a chip when the round ends.",
    ],
    pushed_out: [
      "Pushed out of the Forum",
      "A new die goes left of all equal and higher ones. Whatever it pushes off the last column lands in the Latrine.",
    ],
    last_lap: [
      "The last lap",
      "Someone has placed their last die. Those after them still get this lap's turn, up to the start player. Then the round ends.",
    ],
    fortuna: [
      "Your Fortuna tiles",
      `Only you see them for now. When the round ends, the Temple's leader keeps their best ${c.fortuna.leader_keeps}, and everyone else there their best ${c.fortuna.others_keep}.`,
    ],
    take_card: [
      "Keep one Senate card",
      "It stays secret and scores at the end, as its text says. If another straight has won too, it chooses among the rest.",
    ],
    take_province: [
      "Choose a province",
      "Its numeral is its value. Mind the colour too: only patricians of that colour can live there.",
    ],
    take_patrician: [
      "Choose a patrician",
      "Look for the colour of one of your provinces. One without a home scores nothing yet, but can move in when you win one.",
    ],
    reroll: [
      "Chips buy rerolls",
      `Choose any of your dice and pay one chip to roll them again, as often as you can pay. Or keep them: every ${c.chips_per_point} chips are a point.`,
    ],
    joker: [
      "The free province",
      `It houses a woman and a man of any one colour. Its value is ${c.joker_value}, and it too loses ${c.empty_province_loses} while empty.`,
    ],
    last_round: [
      "The last round",
      "Fill your empty provinces, and find homes for your patricians. A tie goes to the player whose unhoused patricians are worth more.",
    ],
  }) satisfies Record<string, Words>;

export type LessonId = keyof ReturnType<typeof en>;

const de = (c: Components, layout: Layout): Record<LessonId, Words> => ({
  goal: [
    "Gewinne Provinzen und Patrizier",
    `In ${count(layout.rounds, "Durchgang", "Durchgängen")} platzierst du Würfel in den Gebäuden und gewinnst, was auf ihren Stufen liegt. Patrizier zählen, wenn sie in einer Provinz ihrer Farbe wohnen.`,
  ],
  roll: [
    "Dein Wurf",
    `Jeden Durchgang beginnst du mit ${count(c.dice_per_player, "Würfel", "Würfeln")}. Pro Zug legst du mindestens einen in genau ein Gebäude. Der Rest wird im nächsten Zug neu geworfen.`,
  ],
  castrum: [
    "Ins Castrum kommen Pasche",
    "Der größte, dann der höchste Pasch wählt zuerst eine Provinz. Du darfst deine später vergrößern, aber keine zwei dürfen gleich sein.",
  ],
  forum: [
    "Ins Forum kommen kleine Zahlen",
    `Lege einen Würfel oder zwei mit der Summe ${c.forum_pair_sum}. Niedrige stehen links, und jeder Würfel auf einer Säule gewinnt einen Patrizier.`,
  ],
  senate: [
    "In den Senat kommen Straßen",
    `Jeder hat eine, etwa 2-3-4, und darf sie verlängern. Keine zwei dürfen gleich sein. Die ${layout.cards_won === 1 ? "längste, dann höchste gewinnt" : `${layout.cards_won} längsten, dann höchsten gewinnen`} eine geheime Karte für Extrapunkte.`,
  ],
  temple: [
    "In den Tempel kommen hohe Zahlen",
    "Du brauchst dort genau einen Würfel mehr als der Führende und eine höhere Summe. Jeder Würfel zieht ein Fortuna-Plättchen, das Punkte zählt.",
  ],
  first_dice: [
    "Platziere deine ersten Würfel",
    "Wähle Würfel, dann ein leuchtendes Gebäude, und bestätige oben. Gestrichelt siehst du einen guten Zug.",
  ],
  more_dice: [
    "Platziere weiter",
    "Der Durchgang endet bald, nachdem jemand alle Würfel gelegt hat. Vor dem Bestätigen zeigt die Vorschau, was deine Würfel brächten.",
  ],
  evaluation: [
    "Die Auswertung",
    "Der Durchgang ist vorbei. Gebäude für Gebäude wählen die besten Würfel zuerst. Was auf den Stufen bleibt, kommt aus dem Spiel.",
  ],
  prizes: [
    "Nimm deinen Gewinn",
    "Haben deine Würfel gewonnen, wähle und bestätige. Das + zeigt, wie viele Punkte es dir jetzt bringt.",
  ],
  housing: [
    "Patrizier brauchen eine Provinz",
    `Eine Provinz nimmt eine Frau und einen Mann ihrer Farbe auf. Sie zählt ihren Wert, leer ${c.empty_province_loses} weniger. Untergebracht wird von selbst, für die meisten Punkte.`,
  ],
  end: [
    "Ein neuer Durchgang",
    `Alle haben ihre Würfel wieder, und der Nächste beginnt. Nach Durchgang ${layout.rounds} zählen Provinzen, untergebrachte Patrizier, Karten${layout.temple ? ", Fortuna-Plättchen" : ""} und Chips. Die meisten Punkte gewinnen.`,
  ],
  latrine: [
    "Die Latrina",
    "Passt ein Wurf nirgends, kommt ein Würfel hierher. Ebenso alle, die nichts gewinnen oder übrig bleiben. Jeder bringt am Ende des Durchgangs einen Repete!-Chip.",
  ],
  pushed_out: [
    "Aus dem Forum verdrängt",
    "Ein neuer Würfel kommt links von allen gleichen und höheren. Was er von der letzten Säule schiebt, landet auf der Latrina.",
  ],
  last_lap: [
    "Die letzte Runde",
    "Jemand hat den letzten Würfel gelegt. Wer danach sitzt, ist noch einmal dran, bis vor den Startspieler. Dann endet der Durchgang.",
  ],
  fortuna: [
    "Deine Fortuna-Plättchen",
    `Noch siehst nur du sie. Am Ende des Durchgangs behält der Führende im Tempel seine besten ${c.fortuna.leader_keeps}, alle anderen dort je ${c.fortuna.others_keep}.`,
  ],
  take_card: [
    "Behalte eine Senatskarte",
    "Sie bleibt geheim und zählt am Ende, wie es auf ihr steht. Hat noch eine Straße gewonnen, wählt sie aus den übrigen.",
  ],
  take_province: [
    "Wähle eine Provinz",
    "Die Ziffer ist ihr Wert. Achte auch auf die Farbe: Nur Patrizier dieser Farbe können dort wohnen.",
  ],
  take_patrician: [
    "Wähle einen Patrizier",
    "Such die Farbe einer deiner Provinzen. Ohne Platz zählt er noch nichts, kann aber einziehen, sobald du eine passende gewinnst.",
  ],
  reroll: [
    "Neu würfeln mit Chips",
    `Wähle beliebige Würfel und wirf sie für einen Chip neu, sooft du zahlen kannst. Oder spare: Je ${c.chips_per_point} Chips zählen einen Punkt.`,
  ],
  joker: [
    "Die freie Provinz",
    `Sie nimmt eine Frau und einen Mann beliebiger gleicher Farbe auf. Ihr Wert ist ${c.joker_value}, und leer zählt auch sie ${c.empty_province_loses} weniger.`,
  ],
  last_round: [
    "Der letzte Durchgang",
    "Fülle deine leeren Provinzen und bring deine Patrizier unter. Bei Gleichstand gewinnt, wessen nicht untergebrachte Patrizier mehr wert sind.",
  ],
});

const t = translated<typeof de>({ en, de });

export const words = ({ components, game }: PlayState<Types>) => t()(components, game.layout);
