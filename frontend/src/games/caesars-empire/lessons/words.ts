import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { PlayState } from "../../../table/game";
import type { Words } from "../../../table/lessons/course";
import { capitalOf } from "../texts";
import type { Types } from "../types";
import type { Components } from "../types.gen";

/** A scale's last step: how many tokens, and what they score. */
const top = (scale: number[]) => ({ tokens: scale.length, points: scale.at(-1) ?? 0 });

function figuresOf(components: Components) {
  const { points, roads_per_player } = components;
  return {
    rome: capitalOf(components),
    ...points,
    roads: roads_per_player,
    same: top(points.same_goods),
    different: top(points.different_goods),
    hoard: top(points.gold),
  };
}

type Figures = ReturnType<typeof figuresOf>;

const en = (f: Figures) =>
  ({
    goal: [
      `All roads start in ${f.rome}`,
      "Each turn you build a road to one new city. You score for cities, for their treasures, and whenever your roads are used. The most points win.",
    ],
    cities: [
      "Cities within reach",
      "You can build to any glowing city. Each shows its value, its treasure and, by colour and emblem, its region.",
    ],
    first_city: [
      "Claim your first city",
      "Choose a glowing city to see what it costs and brings, then confirm at the top. The dashed one is a good choice.",
    ],
    way_home: [
      `The way back to ${f.rome} pays`,
      `The city and its treasure are yours. Then its way to ${f.rome} with the fewest roads is scored: ${count(f.per_road, "point", "points")} for each road, to that road's owner.`,
    ],
    second_city: [
      "Build on, from anywhere",
      `You may start from ${f.rome} or from any claimed city, even a rival's. But their roads on your way home pay them. Claim a second city.`,
    ],
    regions: [
      "One city for each region",
      "At the end, only your best city in each region scores its value. So spread out. In the ringed row, the figure beside the pillars is what your cities are worth so far.",
    ],
    third_city: [
      "Weigh what a city brings",
      "Claim a third city. Its preview shows what the way, the city and its treasure would each add to your score.",
    ],
    sets: [
      "Treasures score in sets",
      `Each good counts twice: among equal goods (${f.same.tokens} alike score ${f.same.points}) and among different ones (${f.different.tokens} kinds score ${f.different.points}). Choose the ringed row to see the scales.`,
    ],
    fourth_city: [
      "Think of your sets",
      "Claim a fourth city. The first treasures of a set score little, and later ones far more.",
    ],
    roads: [
      "Roads run out",
      `You have ${f.roads} roads for the whole game, and a link takes one for each of its spaces. Whoever has the most left at the end scores ${f.most_roads_left} points.`,
    ],
    fifth_city: [
      "Build where others must follow",
      "A road with many unclaimed cities behind it will pay again and again. Claim a fifth city.",
    ],
    end: [
      "How it ends",
      "The game ends when the last city is claimed. Then cities, treasures and the bonus for roads are added to what your ways have earned.",
    ],
    toll: [
      "A rival just paid you",
      `The new city's way to ${f.rome} runs over your road, so you score although it was not your turn. It costs them nothing.`,
    ],
    equal_ways: [
      "You choose the way",
      `Several ways to ${f.rome} are equally short, and they pay different players. Choose the one that suits you, and confirm.`,
    ],
    gold: [
      "Gold",
      `When a city with gold is claimed, its way to ${f.rome} pays ${f.per_road_with_gold} a road instead of ${f.per_road}, to every owner. Gold is kept apart from goods, on a scale where ${f.hoard.tokens} tokens score ${f.hoard.points}.`,
    ],
    chain: [
      "Several links at once",
      "You may lay a chain of free links through claimed cities, never through unclaimed ones. It costs more roads, but can make the way home yours. A city's preview offers such chains.",
    ],
    skipped: [
      "Too few roads",
      "Whoever cannot pay for any link is skipped. If nobody can build, the game ends and is scored as usual.",
    ],
    last_cities: [
      "The last cities",
      `Complete your sets, and mind the ${f.most_roads_left} points for the most roads left. A tie goes to cities in more regions, then to more gold, then to more roads.`,
    ],
  }) satisfies Record<string, Words>;

export type LessonId = keyof ReturnType<typeof en>;

const de = (f: Figures): Record<LessonId, Words> => ({
  goal: [
    `Alle Straßen beginnen in ${f.rome}`,
    "In jedem Zug baust du zu einer neuen Stadt. Punkte bringen Städte, ihre Schätze und jede Nutzung deiner Straßen. Die meisten Punkte gewinnen.",
  ],
  cities: [
    "Städte in Reichweite",
    "Du kannst zu jeder leuchtenden Stadt bauen. Sie zeigt ihren Wert, ihren Schatz und mit Farbe und Zeichen ihre Region.",
  ],
  first_city: [
    "Deine erste Stadt",
    "Wähle eine leuchtende Stadt, sieh dir Kosten und Ertrag an und bestätige oben. Die gestrichelte ist eine gute Wahl.",
  ],
  way_home: [
    `Der Weg nach ${f.rome} zahlt`,
    `Stadt und Schatz gehören dir. Dann wird ihr Weg nach ${f.rome} mit den wenigsten Straßen gewertet: je Straße ${count(f.per_road, "Punkt", "Punkte")} für deren Besitzer.`,
  ],
  second_city: [
    "Baue weiter, wo du willst",
    `Beginne in ${f.rome} oder in einer beanspruchten Stadt, auch einer fremden. Fremde Straßen auf deinem Weg punkten aber für die anderen. Hol dir eine zweite Stadt.`,
  ],
  regions: [
    "Eine Stadt je Region",
    "Am Ende zählt in jeder Region nur deine beste Stadt ihren Wert. Breite dich also aus. In der markierten Zeile steht neben den Säulen, was deine Städte bisher wert sind.",
  ],
  third_city: [
    "Wäge ab, was eine Stadt bringt",
    "Hol dir eine dritte Stadt. Die Vorschau zeigt, was dir Weg, Stadt und Schatz jeweils einbrächten.",
  ],
  sets: [
    "Schätze zählen als Sammlung",
    `Jeder Schatz außer Gold zählt zweimal: unter gleichen (${f.same.tokens} bringen ${f.same.points} Punkte) und unter verschiedenen (${f.different.tokens} bringen ${f.different.points}). Wähle die markierte Zeile, um die Leisten zu sehen.`,
  ],
  fourth_city: [
    "Denk an deine Sammlungen",
    "Hol dir eine vierte Stadt. Die ersten Schätze einer Sammlung bringen wenig, spätere weit mehr.",
  ],
  roads: [
    "Straßen sind knapp",
    `Du hast ${f.roads} Straßen für die ganze Partie, und eine Strecke kostet eine je Feld. Wer am Ende die meisten übrig hat, erhält ${f.most_roads_left} Punkte.`,
  ],
  fifth_city: [
    "Baue, wo andere folgen müssen",
    "Eine Straße, hinter der viele verfügbare Städte liegen, zahlt immer wieder. Hol dir eine fünfte Stadt.",
  ],
  end: [
    "Das Spielende",
    "Die Partie endet mit der letzten Stadt. Zu den Punkten aus deinen Wegen kommen dann Städte, Schätze und der Bonus für Straßen.",
  ],
  toll: [
    "Du verdienst mit",
    `Der Weg der neuen Stadt nach ${f.rome} führt über deine Straße. Du punktest also, obwohl du nicht am Zug warst. Die anderen kostet das nichts.`,
  ],
  equal_ways: [
    "Du wählst den Weg",
    `Mehrere Wege nach ${f.rome} sind gleich kurz und zahlen verschieden. Wähle den, der dir am meisten nützt, und bestätige.`,
  ],
  gold: [
    "Gold",
    `Wird eine Stadt mit Gold beansprucht, zahlt ihr Weg nach ${f.rome} ${f.per_road_with_gold} statt ${f.per_road} je Straße, an alle Besitzer. Gold zählt nur auf seiner eigenen Leiste: ${f.hoard.tokens} bringen ${f.hoard.points} Punkte.`,
  ],
  chain: [
    "Mehrere Strecken auf einmal",
    `Du darfst freie Strecken durch beanspruchte Städte aneinanderreihen, nie durch verfügbare. Das kostet mehr Straßen, kann dir aber den Weg nach ${f.rome} sichern. Die Vorschau einer Stadt bietet es an.`,
  ],
  skipped: [
    "Zu wenige Straßen",
    "Wer keine Strecke bezahlen kann, setzt aus. Kann niemand mehr bauen, endet die Partie und wird wie üblich gewertet.",
  ],
  last_cities: [
    "Die letzten Städte",
    `Ergänze deine Sammlungen und denk an die ${f.most_roads_left} Punkte für die meisten übrigen Straßen. Bei Gleichstand entscheiden mehr Regionen, dann Gold, dann Straßen.`,
  ],
});

const t = translated<typeof de>({ en, de });

export const words = ({ components }: PlayState<Types>) => t()(figuresOf(components));
