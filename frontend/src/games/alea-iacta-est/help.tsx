/** The rules in our own words. Every figure comes from the table's own components. */

import type { ComponentChildren } from "preact";
import { translated } from "../../i18n/language";
import { Icon } from "../../ui/Icon";
import { BUILDINGS } from "./art";
import { Dice } from "./pieces/Die";
import { SenateCard } from "./pieces/SenateCard";
import { t } from "./texts";
import type { Building, Components } from "./types.gen";
import "./help.css";

export function help(components: Components): ComponentChildren {
  return pages()(components);
}

function Heading({ building, example = [] }: { building: Building; example?: number[] }) {
  return (
    <h3>
      <Icon art={BUILDINGS[building].icon} /> {t().buildings[building]}{" "}
      {example.length > 0 && <Dice colour="white" faces={example} />}
    </h3>
  );
}

function Deck({ components }: { components: Components }) {
  return (
    <div class="alea-deck">
      {Object.keys(components.cards).map((id) => (
        <SenateCard key={id} components={components} id={id} />
      ))}
    </div>
  );
}

function Layouts({ components, rows }: { components: Components; rows: string[] }) {
  return (
    <table class="alea-layouts">
      <tbody>
        {(["seats", "rounds", "cards_won", "provinces", "columns"] as const).map((figure, row) => (
          <tr key={figure}>
            <th scope="row">{rows[row]}</th>
            {components.layouts.map((layout) => (
              <td key={layout.seats}>{layout[figure]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const pages = translated({
  en: (c: Components) => (
    <>
      <p>
        Your dice compete in the buildings of Rome for provinces, patricians, Senate cards and Fortuna's
        favour. Patricians score only if you can house them in a province of their colour. The most points
        win.
      </p>
      <h3>Your turn</h3>
      <p>
        You start each round with {c.dice_per_player} dice. Those that you have left are rolled, and you must
        place at least one, in <b>one building and in one way</b>. Before that, each chip you pay rerolls any
        dice you like. Once someone has placed their last die, the lap is played to its end, and the buildings
        pay out in the order below. The next player then starts a new round.
      </p>
      <Heading building="temple" example={[3, 6]} />
      <p>
        Only with four or five players. Bring your dice here to exactly one more than the leader has, with a
        higher sum. Each new die draws you a secret Fortuna tile. When the round ends, the leader keeps their
        best {c.fortuna.leader_keeps} and everyone else their best {c.fortuna.others_keep}. A lone die in the
        Temple gets a second tile.
      </p>
      <Heading building="senate" example={[3, 4, 5]} />
      <p>
        You may have one straight, even of one die, and extend it later at either end. No two straights may
        ever be alike. Longer beats shorter, and then higher beats lower. The best keeps one of{" "}
        {c.cards_drawn} secret Senate cards and hands the rest to the next winner.
      </p>
      <Heading building="castrum" example={[4, 4, 4]} />
      <p>
        Start a set of equal dice, or add to your own set of that number. No two sets may ever be alike.
        Larger beats smaller, and then higher beats lower. In that order each set takes a province, while they
        last.
      </p>
      <Heading building="forum" example={[2, 3]} />
      <p>
        Place one die, or two that add up to {c.forum_pair_sum}. Low dice stand on the left, and a new die
        goes ahead of equal ones. Dice pushed past the last column fall into the Latrine. From the left, each
        die takes a patrician.
      </p>
      <Heading building="latrine" />
      <p>
        Here end the dice that were pushed out, never placed, or won nothing in Senate or Castrum. Each earns
        a chip. If your roll fits nowhere, one die of it goes here.
      </p>
      <Layouts
        components={c}
        rows={["Players", "Rounds", "Senate cards won", "Provinces on offer", "Columns and patricians"]}
      />
      <h3>The final score</h3>
      <ul>
        <li>
          A <b>province</b> houses one woman and one man of its colour; the grey free province, of any one
          colour. It scores its value, or {c.empty_province_loses} less if nobody lives there.
        </li>
        <li>
          Housed <b>patricians</b> and <b>Fortuna tiles</b> score their values, and <b>Senate cards</b> what
          they say. Every {c.chips_per_point} <b>chips</b> are a point.
        </li>
        <li>
          A tie goes to the player whose unhoused patricians are worth more, and failing that is shared.
        </li>
      </ul>
      <h3>The Senate cards</h3>
      <p>
        Cards with two emblems are border provinces. Their patricians count as housed, but they are not
        province tiles. The free province has no colour. Card IV is left out with the Temple.
      </p>
      <Deck components={c} />
      <h3>Rulings at this table</h3>
      <ul>
        <li>The start player is drawn by lot. The server rolls as your turn opens, for all to see.</li>
        <li>The leader in the Temple may add one die to their own.</li>
        <li>
          You keep your highest Fortuna tiles, and all see what is kept and returned. If the heap runs out,
          returned tiles are shuffled in; if that is not enough, you take what there is.
        </li>
        <li>Every die you put in the Forum must find a column. You may push out your own.</li>
        <li>
          You cannot choose the Latrine, and never have to spend a chip to avoid it. Chips never run out.
        </li>
        <li>The empty free province scores {c.joker_value - c.empty_province_loses}.</li>
        <li>
          Your patricians are housed for you: for the most points, and then for the best tie-break. Until the
          end, others see your housing and score without your Senate cards.
        </li>
        <li>A move with no alternative is made for you.</li>
      </ul>
      <h3>Where this comes from</h3>
      <p>
        Alea Iacta Est is by Jeffrey D. Allers and Bernd Eisenstein (alea, 2009). This is an unofficial fan
        implementation. Dice, provinces, patricians and Fortuna tiles are as printed in the rulebook.{" "}
        <b>The Senate cards are our own design</b>, because we lack the sheet that explains the originals. The
        name Gallia, every colour but Germania's green, and the drawings are ours too.
      </p>
    </>
  ),
  de: (c: Components) => (
    <>
      <p>
        Deine Würfel wetteifern in Roms Gebäuden um Provinzen, Patrizier, Senatskarten und Fortunas Gunst.
        Patrizier zählen nur, wenn du sie in einer Provinz ihrer Farbe unterbringst. Am Ende entscheiden die
        Ruhmespunkte.
      </p>
      <h3>Dein Zug</h3>
      <p>
        Jeden Durchgang beginnst du mit {c.dice_per_player} Würfeln. Was du noch hast, wird geworfen, und
        mindestens einen davon musst du platzieren: in <b>einem Gebäude und auf eine Art</b>. Vorher darfst du
        für je einen Repete!-Chip Würfel deiner Wahl neu werfen. Ist jemand seinen letzten Würfel los, läuft
        die Runde noch aus, und die Gebäude werden der Reihe nach ausgewertet. Dann wandert der Startspieler
        weiter.
      </p>
      <Heading building="temple" example={[3, 6]} />
      <p>
        Nur zu viert und zu fünft. Stocke deine Würfel hier auf genau einen mehr auf, als der Führende hat,
        mit höherer Summe. Für jeden neuen Würfel ziehst du geheim ein Fortuna-Plättchen. Wer am Ende führt,
        behält die besten {c.fortuna.leader_keeps}, alle anderen behalten {c.fortuna.others_keep}. Bleibt ein
        Würfel im Tempel allein, bringt er ein zweites Plättchen.
      </p>
      <Heading building="senate" example={[3, 4, 5]} />
      <p>
        Du darfst eine Straße haben, auch aus nur einem Würfel, und sie später an beiden Enden verlängern. Nie
        dürfen zwei Straßen gleich sein. Länger schlägt kürzer, danach höher niedriger. Die beste behält
        geheim eine von {c.cards_drawn} Senatskarten und reicht den Rest an den nächsten Gewinner.
      </p>
      <Heading building="castrum" example={[4, 4, 4]} />
      <p>
        Beginne einen Pasch oder vergrößere deinen Pasch dieser Zahl. Nie dürfen zwei Pasche gleich sein.
        Größer schlägt kleiner, danach höher niedriger. In dieser Folge nimmt jeder Pasch eine Provinz,
        solange welche ausliegen.
      </p>
      <Heading building="forum" example={[2, 3]} />
      <p>
        Platziere einen Würfel oder zwei mit der Summe {c.forum_pair_sum}. Niedrige stehen links, ein neuer
        vor gleich hohen. Wer von der letzten Säule verdrängt wird, fällt in die Latrina. Von links nach
        rechts nimmt jeder Würfel einen Patrizier.
      </p>
      <Heading building="latrine" />
      <p>
        Hier enden Würfel, die verdrängt oder nie platziert wurden oder in Senat und Castrum leer ausgehen.
        Jeder bringt einen Repete!-Chip. Passt dein Wurf nirgends, kommt ein Würfel daraus hierher.
      </p>
      <Layouts
        components={c}
        rows={["Spieler", "Durchgänge", "Vergebene Senatskarten", "Provinzen", "Säulen und Patrizier"]}
      />
      <h3>Die Schlusswertung</h3>
      <ul>
        <li>
          Eine <b>Provinz</b> nimmt eine Frau und einen Mann ihrer Farbe auf, die graue freie Provinz ein Paar
          beliebiger gleicher Farbe. Sie zählt ihren Wert, unbesetzt {c.empty_province_loses} weniger.
        </li>
        <li>
          Untergebrachte <b>Patrizier</b> und <b>Fortuna-Plättchen</b> zählen ihren Wert, <b>Senatskarten</b>,
          was auf ihnen steht. Für {c.chips_per_point} <b>Chips</b> gibt es einen Punkt.
        </li>
        <li>Bei Gleichstand entscheidet der Wert der nicht untergebrachten Patrizier, sonst wird geteilt.</li>
      </ul>
      <h3>Die Senatskarten</h3>
      <p>
        Karten mit zwei Wappen sind Grenzprovinzen. Ihre Patrizier gelten als untergebracht, sie selbst aber
        nicht als Provinz-Kärtchen. Die freie Provinz hat keine Farbe. Ohne Tempel fehlt Karte IV.
      </p>
      <Deck components={c} />
      <h3>Auslegungen an diesem Tisch</h3>
      <ul>
        <li>
          Der Startspieler wird ausgelost. Der Server würfelt zu Beginn deines Zuges, für alle sichtbar.
        </li>
        <li>Wer im Tempel führt, darf einen Würfel nachlegen.</li>
        <li>
          Du behältst deine höchsten Fortuna-Plättchen, und alle sehen, was bleibt und was zurückgeht. Ist der
          Haufen leer, werden die zurückgelegten gemischt; reicht auch das nicht, nimmst du, was da ist.
        </li>
        <li>Jeder Würfel, den du ins Forum setzt, muss eine Säule finden. Eigene darfst du verdrängen.</li>
        <li>
          Die Latrina kannst du nicht wählen, und du musst keinen Chip zahlen, um ihr zu entgehen. Chips gehen
          nie aus.
        </li>
        <li>Die unbesetzte freie Provinz zählt {c.joker_value - c.empty_province_loses}.</li>
        <li>
          Deine Patrizier werden für dich untergebracht: für die meisten Punkte, danach für den Gleichstand.
          Bis zum Ende sehen andere deine Auslage und Punkte ohne deine Senatskarten.
        </li>
        <li>Ein Zug ohne Alternative wird für dich ausgeführt.</li>
      </ul>
      <h3>Woher das Spiel kommt</h3>
      <p>
        Alea Iacta Est stammt von Jeffrey D. Allers und Bernd Eisenstein (alea, 2009). Dies ist eine
        inoffizielle Fan-Umsetzung. Würfel, Provinzen, Patrizier und Fortuna-Plättchen entsprechen der
        Spielregel. <b>Die Senatskarten haben wir selbst entworfen</b>, weil uns das Beiblatt zu den echten
        fehlt. Auch der Name Gallia, alle Farben außer Germanias Grün und die Zeichnungen sind von uns.
      </p>
    </>
  ),
});
