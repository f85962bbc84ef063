/** The rules in our own words. Every figure comes from the table's own components. */

import { joined, listOf } from "../../../i18n/format";
import { Figure, Lines } from "../../../ui/prose";
import { BUILDINGS } from "../art";
import { cardName } from "../pieces/card-texts";
import { SenateCard } from "../pieces/SenateCard";
import { t as board } from "../texts";
import type { Building, Components } from "../types.gen";
import { Housing, housingExample, Model, Rerolling } from "./figures";
import { t } from "./texts";
import "./help.css";

type Props = { components: Components };

export function Help({ components }: Props) {
  const words = t()(components);
  const withTemple = components.layouts.filter(({ temple }) => temple).map(({ seats }) => seats);
  const buildings = (Object.keys(BUILDINGS) as Building[]).filter(
    (each) => each !== "temple" || withTemple.length,
  );
  const { full, empty } = housingExample(components);
  return (
    <div class="alea-help">
      <p>{words.aim}</p>
      <section>
        <h3>{words.headings.turn}</h3>
        <Figure caption={words.rerolling}>
          <Rerolling />
        </Figure>
        <p>{words.turn}</p>
      </section>
      {buildings.map((building) => (
        <section key={building}>
          <h3>{board().buildings[building]}</h3>
          <Figure caption={words.examples[building]}>
            <Model components={components} building={building} />
          </Figure>
          <p>
            {building === "temple" &&
              withTemple.length < components.layouts.length &&
              words.onlyWith(joined(withTemple))}{" "}
            {words.buildings[building]}
          </p>
        </section>
      ))}
      <Layouts components={components} />
      <section>
        <h3>{words.headings.score}</h3>
        <Figure
          caption={words.housing([full.points, full.woman.value, full.man.value].join(" + "), empty.points)}
        >
          <Housing components={components} />
        </Figure>
        <Lines of={Object.values(words.score)} />
      </section>
      <h3>{words.headings.cards}</h3>
      <Deck components={components} />
      <h3>{words.headings.rulings}</h3>
      <Lines of={words.rulings} />
      <h3>{words.headings.keys}</h3>
      <p>{words.keys}</p>
      <h3>{words.headings.origin}</h3>
      <p>{words.origin}</p>
    </div>
  );
}

function Deck({ components }: Props) {
  const words = t()(components);
  const cards = Object.entries(components.cards);
  const fortunas = cards.filter(([, card]) => card.type === "bonus" && card.counts === "fortuna_tiles");
  const leftOut = components.layouts.every(({ temple }) => temple) ? [] : fortunas;
  return (
    <>
      <p>
        {words.cards} {cards.some(([, card]) => card.type === "border") && words.borders}{" "}
        {leftOut.length > 0 &&
          words.leftOut(listOf(leftOut.map(([id]) => <bdi key={id}>{cardName(components, id)}</bdi>)))}
      </p>
      <ul class="alea-deck">
        {cards.map(([id]) => (
          <li key={id}>
            <SenateCard components={components} id={id} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Layouts({ components }: Props) {
  const { layouts } = t()(components);
  return (
    <table class="alea-layouts">
      <tbody>
        {(["seats", "rounds", "cards_won", "provinces", "columns"] as const).map((figure) => (
          <tr key={figure}>
            <th scope="row">{layouts[figure]}</th>
            {components.layouts.map((layout) =>
              figure === "seats" ? (
                <th key={layout.seats} scope="col">
                  {layout.seats}
                </th>
              ) : (
                <td key={layout.seats}>{layout[figure]}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
