import type { ComponentChildren as Node } from "preact";
import { count } from "../../i18n/format";
import { translated } from "../../i18n/language";
import type { SeatView } from "../../net/types.gen";
import { SeatName } from "../../ui/pieces/Emblem";
import type { Components } from "./types.gen";

const roads = (n: number) => count(n, "road", "roads");
const strassen = (n: number) => count(n, "Straße", "Straßen");

export const t = translated({
  en: {
    treasures: {
      meat: "Meat",
      grapes: "Grapes",
      wheat: "Wheat",
      wine: "Wine",
      oil: "Oil",
      gems: "Gems",
      wood: "Wood",
      olives: "Olives",
      gold: "Gold",
    },
    categories: {
      ways: "Ways to Rome",
      cities: "Cities",
      different_goods: "Different goods",
      same_goods: "Same goods",
      gold: "Gold",
      roads_left: "Most roads left",
    },
    prompts: {
      chooseCity: "Choose a glowing city.",
      build: (city: string, n: number) => `${roads(n)} to ${city}?`,
      enterAgain: "Press Enter again to build, or Escape to cancel.",
      chooseWay: (rome: string) => `Choose the way to ${rome}.`,
      choosingWay: (rome: string) => `The way to ${rome} is being chosen.`,
      citiesLeft: (n: number) => `${count(n, "city", "cities")} left.`,
    },
    log: {
      starts: (who: Node) => <>The lot falls on {who} to begin.</>,
      claims: (who: Node, city: Node, n: number, treasure: string) => (
        <>
          {who} reaches {city} with {roads(n)} and takes {treasure.toLowerCase()}.
        </>
      ),
      skipped: (who: Node) => <>{who} has too few roads and is skipped.</>,
      roadsRanOut: (n: number) => `Nobody can build on. ${count(n, "city stays", "cities stay")} unclaimed.`,
    },
    refusals: (rome: string) => ({
      not_a_shortest_way: `That is not a shortest way to ${rome}.`,
      choose_way_first: `Choose the way to ${rome} first.`,
      through_rome: `A chain may start in ${rome}, but not pass through it.`,
      link_taken: "That link has roads already.",
      goal_claimed: "That city has been claimed already.",
    }),
    tieBreaks: {
      regions: (n: number) =>
        `Level on points, so regions decide: cities in ${count(n, "region", "regions")}.`,
      gold: (n: number) => `Level on points and regions, so gold decides: ${n} gold.`,
      roads_left: (n: number) => `Level on points, regions and gold, so roads decide: ${roads(n)} left.`,
    },
    sharedPlace: "Level on points, regions, gold and roads: the place is shared.",
    map: "Map of the empire",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    build: "Build",
    scoreTraced: "Score this way",
    scoreWay: (letter: string) => `Score way ${letter}`,
    roads,
    city: "City",
    treasure: "Treasure",
    wayHome: (rome: string) => `Way to ${rome}`,
    wayWithGold: (rome: string, each: number) => `Way to ${rome}, ${each} a road for gold`,
    onlyBestCity: "Only your best city of a region counts.",
    onlyInSets: "Treasures score in sets.",
    primer: (rome: string) =>
      `Build roads to new cities, and take their value and treasure. Each time, every road on the way back to ${rome} earns its owner points, so build where others must follow.`,
    way: (letter: string, via: string) => `Way ${letter}${via && `, via ${via}`}`,
    equalWays: "Equally short ways",
    anyOtherWay: "There are more. Change the marked way at any fork:",
    onFrom: (place: string) => `From ${place} to`,
    manyWaysAhead: "You will choose among several equally short ways.",
    approaches: "Where to build from",
    from: (city: string, via: string) => `From ${city}${via && ` via ${via}`}`,
    built: (name: string, city: string, approach: string) => `${name} built to ${city}. ${approach}.`,
    /** Without a name, it is the reader's. */
    share: (name: string | null, points: number) => `${name ?? "you"} ${count(points, "point", "points")}`,
    pays: (rome: string, shares: string) => `The way to ${rome} pays ${shares || "nothing"}.`,
    adds: (city: number, treasure: number) =>
      `The city adds ${count(city, "point", "points")}, the treasure ${treasure}.`,
    waysAhead: (n: number) => `You will choose among ${n} equally short ways.`,
    furtherBack: "further back",
    startHere: "You can start your chain here.",
    cityFacts: (region: string, value: number, treasure: string) =>
      `${region}, value ${value}, ${treasure.toLowerCase()}.`,
    cityToken: (city: string, region: string, value: number, spare: boolean) =>
      `${city}: ${region}, value ${value}${spare ? ", does not score" : ""}`,
    rome: "Rome",
    romeIs: (name: Node) => <>On this table's map, {name} takes the place of Rome.</>,
    aboutRome: "Every way is scored back to here.",
    claimedBy: (name: string) => `Claimed by ${name}.`,
    withinReach: "You can build here.",
    unclaimed: "Unclaimed.",
    notYourTurn: "Unclaimed. It is not your turn.",
    notAdjacent: (rome: string) => `Out of reach: none of its neighbours is joined to ${rome} yet.`,
    tooFewRoads: (needed: number, left: number) => `That takes ${roads(needed)}, and you have ${left}.`,
    linkTip: (city: string, other: string, n: number, owner: SeatView | undefined) => (
      <>
        {city}–{other}:{" "}
        {owner ? (
          <>
            {roads(n)} built by <SeatName seat={owner} />
          </>
        ) : (
          `takes ${roads(n)}`
        )}
      </>
    ),
    boardOf: (name: string) => `${name}'s board`,
    standing: (left: number, ways: number, cities: number, treasures: number) =>
      `${roads(left)} left. Points: ${ways} from ways, ${cities} from cities, ${treasures} from treasures.`,
    ownsTreasures: (stacks: string) => (stacks ? `Treasures: ${stacks.toLowerCase()}.` : "No treasures."),
    roadsLeft: "Roads left",
    pointsFromWays: (rome: string) => `Points from ways to ${rome}`,
    pointsFromCities: "Points for cities so far",
    pointsFromTreasures: "Points for treasures so far",
    eachColumn: "each column, by its height",
    eachRow: "each row, by its length",
    bestOfRegion: "the best of each region",
    bestOrWhole: "the best of each region, or all of a whole one",
    roadBonus: (left: number, bonus: number) =>
      `${roads(left)} left. Whoever has the most at the end scores ${bonus} more.`,
  },
  de: {
    treasures: {
      meat: "Fleisch",
      grapes: "Weintrauben",
      wheat: "Weizen",
      wine: "Wein",
      oil: "Öl",
      gems: "Edelsteine",
      wood: "Holz",
      olives: "Oliven",
      gold: "Gold",
    },
    categories: {
      ways: "Wege nach Rom",
      cities: "Städte",
      different_goods: "Verschiedene Schätze",
      same_goods: "Gleiche Schätze",
      gold: "Gold",
      roads_left: "Bonus für Straßen",
    },
    prompts: {
      chooseCity: "Wähle eine leuchtende Stadt.",
      build: (city, n) => `${strassen(n)} nach ${city}?`,
      enterAgain: "Ein zweites Enter baut, Escape bricht ab.",
      chooseWay: (rome) => `Wähle den Weg nach ${rome}.`,
      choosingWay: (rome) => `Der Weg nach ${rome} wird gewählt.`,
      citiesLeft: (n) => `Noch ${count(n, "Stadt", "Städte")}.`,
    },
    log: {
      starts: (who) => <>Das Los macht {who} zum Startspieler.</>,
      claims: (who, city, n, treasure) => (
        <>
          {who} erreicht {city} mit {strassen(n)} und nimmt {treasure}.
        </>
      ),
      skipped: (who) => <>{who} hat zu wenige Straßen und setzt aus.</>,
      roadsRanOut: (n) => `Niemand kann mehr bauen. ${count(n, "Stadt bleibt", "Städte bleiben")} übrig.`,
    },
    refusals: (rome) => ({
      not_a_shortest_way: `Das ist kein kürzester Weg nach ${rome}.`,
      choose_way_first: `Wähle zuerst den Weg nach ${rome}.`,
      through_rome: `Deine Straßen dürfen in ${rome} beginnen, es aber nicht durchqueren.`,
      link_taken: "Diese Strecke ist schon bebaut.",
      goal_claimed: "Diese Stadt ist schon beansprucht.",
    }),
    tieBreaks: {
      regions: (n) =>
        `Gleichstand, also entscheiden die Regionen: Städte in ${count(n, "Region", "Regionen")}.`,
      gold: (n) => `Gleichstand auch bei den Regionen, also entscheidet das Gold: ${n} Gold.`,
      roads_left: (n) => `Gleichstand auch bei Regionen und Gold, also entscheiden die Straßen: ${n} übrig.`,
    },
    sharedPlace: "Gleichstand bei Punkten, Regionen, Gold und Straßen: Der Platz wird geteilt.",
    map: "Karte des Imperiums",
    zoomIn: "Vergrößern",
    zoomOut: "Verkleinern",
    build: "Bauen",
    scoreTraced: "Diesen Weg werten",
    scoreWay: (letter) => `Weg ${letter} werten`,
    roads: strassen,
    city: "Stadt",
    treasure: "Schatz",
    wayHome: (rome) => `Weg nach ${rome}`,
    wayWithGold: (rome, each) => `Weg nach ${rome}, mit Gold je ${each}`,
    onlyBestCity: "Je Region zählt nur deine beste Stadt.",
    onlyInSets: "Schätze zählen erst als Sammlung.",
    primer: (rome) =>
      `Baue Straßen zu neuen Städten und nimm ihren Wert und Schatz. Jede Straße auf dem Weg zurück nach ${rome} bringt dabei ihrem Besitzer Punkte. Baue also dort, wo andere folgen müssen.`,
    way: (letter, via) => `Weg ${letter}${via && ` über ${via}`}`,
    equalWays: "Gleich kurze Wege",
    anyOtherWay: "Es gibt weitere. Ändere den markierten Weg an jeder Gabelung:",
    onFrom: (place) => `Von ${place} nach`,
    manyWaysAhead: "Du wählst danach aus mehreren gleich kurzen Wegen.",
    approaches: "Von wo du baust",
    from: (city, via) => `Ab ${city}${via && ` über ${via}`}`,
    built: (name, city, approach) => `${name} hat nach ${city} gebaut. ${approach}.`,
    share: (name, points) => `${name ?? "dir"} ${count(points, "Punkt", "Punkte")}`,
    pays: (rome, shares) => `Der Weg nach ${rome} bringt ${shares || "nichts"}.`,
    adds: (city, treasure) =>
      `Die Stadt bringt ${count(city, "Punkt", "Punkte")} dazu, der Schatz ${treasure}.`,
    waysAhead: (n) => `Du wählst danach aus ${n} gleich kurzen Wegen.`,
    furtherBack: "weiter zurück",
    startHere: "Hier kannst du deine Straßen beginnen.",
    cityFacts: (region, value, treasure) => `${region}, Wert ${value}, ${treasure}.`,
    cityToken: (city, region, value, spare) =>
      `${city}: ${region}, Wert ${value}${spare ? ", zählt nicht" : ""}`,
    rome: "Rom",
    romeIs: (name) => <>Auf der Karte dieses Tisches steht {name} an der Stelle von Rom.</>,
    aboutRome: "Jeder Weg wird bis hierher gewertet.",
    claimedBy: (name) => `Beansprucht von ${name}.`,
    withinReach: "Hierhin kannst du bauen.",
    unclaimed: "Verfügbar.",
    notYourTurn: "Verfügbar. Du bist nicht am Zug.",
    notAdjacent: (rome) => `Außer Reichweite: Noch ist keine Nachbarstadt mit ${rome} verbunden.`,
    tooFewRoads: (needed, left) => `Dafür brauchst du ${strassen(needed)}, du hast ${left}.`,
    linkTip: (city, other, n, owner) => (
      <>
        {city}–{other}:{" "}
        {owner ? (
          <>
            {strassen(n)} von <SeatName seat={owner} />
          </>
        ) : (
          `benötigt ${strassen(n)}`
        )}
      </>
    ),
    boardOf: (name) => `Tableau von ${name}`,
    standing: (left, ways, cities, treasures) =>
      `${strassen(left)} übrig. Punkte: ${ways} aus Wegen, ${cities} aus Städten, ${treasures} aus Schätzen.`,
    ownsTreasures: (stacks) => (stacks ? `Schätze: ${stacks}.` : "Keine Schätze."),
    roadsLeft: "Übrige Straßen",
    pointsFromWays: (rome) => `Punkte aus Wegen nach ${rome}`,
    pointsFromCities: "Bisherige Punkte für Städte",
    pointsFromTreasures: "Bisherige Punkte für Schätze",
    eachColumn: "jede Spalte nach Höhe",
    eachRow: "jede Reihe nach Länge",
    bestOfRegion: "die beste jeder Region",
    bestOrWhole: "die beste jeder Region, bei ganzen Regionen alle",
    roadBonus: (left, bonus) =>
      `${strassen(left)} übrig. Wer am Ende die meisten hat, erhält ${bonus} Punkte dazu.`,
  },
});

export function isRenamed({ rome }: Components): boolean {
  return !/^Rom[ae]?$/.test(rome.name);
}

/** What sentences call the city to which all ways lead. */
export function capitalOf(components: Components): string {
  return isRenamed(components) ? components.rome.name : t().rome;
}
