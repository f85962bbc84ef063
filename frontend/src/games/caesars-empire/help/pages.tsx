/** The rules in our own words. Every figure comes from the table's own components. */

import type { ComponentChildren } from "preact";
import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import { isRenamed, t } from "../texts";
import type { Components, Options, Treasure } from "../types.gen";
import { BestCities, Collection, Legend, Scales, Turn } from "./pictures";

const DIFFERENT: Treasure[] = ["grapes", "wheat", "oil", "gems"];
const SAME: Treasure[] = ["grapes", "grapes", "grapes"];
const GOLD: Treasure[] = ["gold", "gold"];

export function help(components: Components, options: Options): ComponentChildren {
  return (
    <>
      {isRenamed(components) && <p>{t().romeIs(<bdi>{components.rome.name}</bdi>)}</p>}
      {pages()(components, options)}
    </>
  );
}

const pages = translated({
  en: (components: Components, options: Options) => (
    <>
      <p>
        You build roads outward from Rome. Each new city gives you its value and a treasure, and pays everyone
        whose roads lead from it to Rome. The most points win.
      </p>
      <h3>Your turn</h3>
      <ol>
        <li>
          <b>Build to one unclaimed city</b>, from Rome or from any claimed city, whoever owns it. Each slot
          of a link takes one of your {components.roads_per_player} roads. You may chain free links through
          claimed cities, but never through an unclaimed one.
        </li>
        <li>
          <b>Take the city and its treasure.</b> Both score at the end.
        </li>
        <li>
          <b>Score the way to Rome</b> that has the fewest roads:{" "}
          {count(components.points.per_road, "point", "points")} a road for its owner, or{" "}
          {components.points.per_road_with_gold} if you just took gold. Among equally short ways, you choose.
        </li>
      </ol>
      <Turn components={components} />
      <h3>The end</h3>
      <p>When the last city is claimed, everyone adds:</p>
      <ul>
        <li>
          <b>Cities:</b> the value of your best city in each region.
          <BestCities components={components} />
        </li>
        <li>
          <b>Different goods:</b> one set with every kind you own, a second with every kind you own twice, and
          so on.
          <Collection of={DIFFERENT} scale={components.points.different_goods} />
        </li>
        <li>
          <b>Same goods:</b> one set for each kind. A good counts in both sorts of set.
          <Collection of={SAME} scale={components.points.same_goods} />
        </li>
        <li>
          <b>Gold</b>, which is not a good and has a scale of its own.
          <Collection of={GOLD} scale={components.points.gold} />
        </li>
        <li>
          <b>{components.points.most_roads_left} points</b> for the most roads left, to all who tie for it.
        </li>
      </ul>
      <Scales points={components.points} />
      <p>A tie goes to cities in more regions, then to more gold, then to more roads left.</p>
      <h3>Treasures and regions</h3>
      <Legend components={components} />
      <h3>Variants for up to {components.most_seats_on_small_map} players</h3>
      <ul>
        <li>
          <b>Uneven treasures</b> ({options.all_treasures ? "on" : "off"} at this table): treasures are drawn
          from the full supply, so some kinds may be scarce.
        </li>
        <li>
          <b>Whole regions</b> ({options.whole_regions ? "on" : "off"} at this table): if you own every city
          of a region, they all score.
        </li>
      </ul>
      <h3>On this screen</h3>
      <p>
        Tap a glowing city to see what it costs and pays, then confirm at the top. To lay a longer chain, tap
        the ringed places one after another, backward from the city. Tap a player's treasures to open their
        board.{" "}
      </p>
      <p>
        By keyboard, Tab leads through the cities you can build to, and the arrows to any place. Enter
        chooses, Enter again builds, and Escape cancels. From a chosen city, Tab leads to the other chains
        that reach it.
      </p>
      <h3>Our rulings</h3>
      <ul>
        <li>
          A chain may be as long as you can pay for. It visits no city twice and does not pass through Rome.
        </li>
        <li>
          The scored way is the shortest over all roads now built, even if it leaves out part of your chain.
        </li>
        <li>You are asked to choose among equally short ways only when they pay differently.</li>
        <li>
          If you can afford no link, you are skipped. When nobody can build, the game ends and is scored as
          usual.
        </li>
        <li>Players who are still tied after all tie-breaks share the win.</li>
      </ul>
      <h3>Origins</h3>
      <p>
        In the standard components, the numbers of roads and treasures and all points are as printed in the
        rulebook. The links and city values for 2–3 players were recovered from a public copy of the game, and
        are probably the published ones. The two further regions and the extra links from Rome for 4–5 players
        are our design, as are all names and positions.
      </p>
      <p>
        Caesar's Empire is by Matthieu Podevin (Holy Grail Games, 2021). This is an unofficial fan
        implementation. Coastlines: Natural Earth. Icons: game-icons.net, CC BY 3.0.
      </p>
    </>
  ),
  de: (components, options) => (
    <>
      <p>
        Ihr baut Straßen von Rom hinaus in die Welt. Jede neue Stadt bringt dir ihren Wert und einen Schatz,
        und sie bezahlt alle, deren Straßen von dort nach Rom führen. Es siegen die meisten Punkte.
      </p>
      <h3>Dein Zug</h3>
      <ol>
        <li>
          <b>Baue zu einer verfügbaren Stadt</b>, ab Rom oder ab einer beanspruchten Stadt, gleich wem sie
          gehört. Jedes Feld einer Strecke kostet eine deiner {components.roads_per_player} Straßen. Du darfst
          freie Strecken aneinanderreihen und dabei beanspruchte Städte durchqueren, verfügbare aber nie.
        </li>
        <li>
          <b>Nimm die Stadt und ihren Schatz.</b> Beide zählen am Spielende.
        </li>
        <li>
          <b>Werte den Weg nach Rom</b> mit den wenigsten Straßen: je Straße{" "}
          {count(components.points.per_road, "Punkt", "Punkte")} für ihren Besitzer, oder{" "}
          {components.points.per_road_with_gold}, wenn du gerade Gold genommen hast. Unter gleich kurzen Wegen
          wählst du.
        </li>
      </ol>
      <Turn components={components} />
      <h3>Spielende</h3>
      <p>Ist die letzte Stadt beansprucht, kommen hinzu:</p>
      <ul>
        <li>
          <b>Städte:</b> der Wert deiner besten Stadt in jeder Region (Farbe).
          <BestCities components={components} />
        </li>
        <li>
          <b>Verschiedene Schätze:</b> eine Sammlung aus allen Arten, die du hast, eine zweite aus allen, die
          du doppelt hast, und so fort.
          <Collection of={DIFFERENT} scale={components.points.different_goods} />
        </li>
        <li>
          <b>Gleiche Schätze:</b> eine Sammlung je Art. Ein Schatz zählt in beiden Sammlungen.
          <Collection of={SAME} scale={components.points.same_goods} />
        </li>
        <li>
          <b>Gold</b> steht für sich und hat eine eigene Leiste.
          <Collection of={GOLD} scale={components.points.gold} />
        </li>
        <li>
          <b>{components.points.most_roads_left} Punkte</b> für die meisten übrigen Straßen, bei Gleichstand
          für alle Beteiligten.
        </li>
      </ul>
      <Scales points={components.points} />
      <p>Bei Gleichstand entscheiden Städte in mehr Regionen, dann mehr Gold, dann mehr übrige Straßen.</p>
      <h3>Schätze und Regionen</h3>
      <Legend components={components} />
      <h3>Varianten für bis zu {components.most_seats_on_small_map} Spieler</h3>
      <ul>
        <li>
          <b>Ungleiche Schätze</b> (an diesem Tisch {options.all_treasures ? "an" : "aus"}): Gezogen wird aus
          dem ganzen Vorrat, manche Art kann also knapp sein.
        </li>
        <li>
          <b>Ganze Regionen</b> (an diesem Tisch {options.whole_regions ? "an" : "aus"}): Gehören dir alle
          Städte einer Region, zählt jede davon.
        </li>
      </ul>
      <h3>Bedienung</h3>
      <p>
        Tippe auf eine leuchtende Stadt, um Kosten und Ertrag zu sehen, und bestätige oben. Um Städte zu
        durchqueren, tippst du die Orte mit Ring nacheinander an, vom Ziel aus rückwärts. Ein Tipp auf die
        Schätze eines Spielers öffnet sein Tableau.{" "}
      </p>
      <p>
        Mit der Tastatur führt Tab durch die Städte, zu denen du bauen kannst, und die Pfeile führen zu jedem
        Ort. Enter wählt, ein zweites Enter baut, Escape bricht ab. Von der gewählten Stadt führt Tab zu den
        anderen Strecken dorthin.
      </p>
      <h3>Unsere Auslegungen</h3>
      <ul>
        <li>
          Du darfst so weit bauen, wie deine Straßen reichen, aber durch keine Stadt zweimal und nicht durch
          Rom.
        </li>
        <li>
          Gewertet wird der kürzeste Weg über alle Straßen, auch wenn er einen Teil deiner neuen auslässt.
        </li>
        <li>Unter gleich kurzen Wegen wirst du nur gefragt, wenn sie verschieden zahlen.</li>
        <li>
          Wer keine Strecke bezahlen kann, setzt aus. Kann niemand mehr bauen, endet die Partie und wird wie
          üblich gewertet.
        </li>
        <li>Bleibt ein Gleichstand bis zuletzt, wird der Sieg geteilt.</li>
      </ul>
      <h3>Herkunft</h3>
      <p>
        Beim Standardmaterial stehen die Zahl der Straßen und Schätze und alle Punkte so in der Anleitung.
        Strecken und Stadtwerte für 2–3 Spieler stammen aus einer öffentlichen Nachbildung des Spiels und sind
        wahrscheinlich die des Originals. Die zwei weiteren Regionen und die zusätzlichen Strecken ab Rom für
        4–5 Spieler sind unser Entwurf, ebenso alle Namen und Positionen.
      </p>
      <p>
        Cäsars Imperium ist von Matthieu Podevin (Holy Grail Games, 2021). Dies ist eine inoffizielle
        Fan-Umsetzung. Küstenlinien: Natural Earth. Symbole: game-icons.net, CC BY 3.0.
      </p>
    </>
  ),
});
