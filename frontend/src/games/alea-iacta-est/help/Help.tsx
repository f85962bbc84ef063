/** The rules page, in our own words. Every figure comes from the table's components. */

import { figure, joined, listOf } from "../../../i18n/format";
import { Figure, Lines } from "../../../ui/prose";
import { BUILDINGS } from "../pieces/art";
import { cardName } from "../pieces/card-texts";
import { SenateCard } from "../pieces/SenateCard";
import { t as board } from "../texts/en.ftl";
import type { Building, Components } from "../types.gen";
import { BuildingExample, Housing, housingExample, Rerolling } from "./figures";
import { t } from "./texts/en.ftl";
import "./help.css";

type Props = { components: Components };

export function Help({ components }: Props) {
  const withTemple = components.layouts.filter(({ temple }) => temple).map(({ seats }) => seats);
  const buildings = (Object.keys(BUILDINGS) as Building[]).filter(
    (each) => each !== "temple" || withTemple.length,
  );
  const { dice_per_player, cards_drawn, forum_pair_sum, empty_province_loses, chips_per_point } = components;
  const { leader_keeps, others_keep } = components.fortuna;
  const { full, empty } = housingExample(components);
  return (
    <div class="alea-help">
      <p>{t("aim")}</p>
      <section>
        <h3>{t("title-turn")}</h3>
        <Figure caption={t("rerolling")}>
          <Rerolling />
        </Figure>
        <p>{t("turn", { dice_per_player })}</p>
      </section>
      {buildings.map((building) => (
        <section key={building}>
          <h3>{board(`building-${building}`)}</h3>
          <Figure caption={t(`example-${building}`)}>
            <BuildingExample components={components} building={building} />
          </Figure>
          <p>
            {building === "temple" &&
              withTemple.length < components.layouts.length &&
              t("onlyWith", { seats: joined(withTemple) })}{" "}
            {t(`building-${building}`, { leader_keeps, others_keep, cards_drawn, forum_pair_sum })}
          </p>
        </section>
      ))}
      <Layouts components={components} />
      <section>
        <h3>{t("title-score")}</h3>
        <Figure
          caption={t("housing", {
            full: [full.points, full.woman.value, full.man.value].join(" + "),
            empty: figure(empty.points),
          })}
        >
          <Housing components={components} />
        </Figure>
        <Lines
          of={[
            t("score-provinces", { empty_province_loses }),
            t("score-others", { chips_per_point }),
            t("score-tie"),
          ]}
        />
      </section>
      <h3>{t("title-cards")}</h3>
      <Deck components={components} />
      <h3>{t("title-rulings")}</h3>
      {t("rulings", { points: figure(components.joker_value - empty_province_loses) })}
      <h3>{t("title-keys")}</h3>
      <p>{t("keys")}</p>
      <h3>{t("title-origin")}</h3>
      <p>{t("origin")}</p>
    </div>
  );
}

function Deck({ components }: Props) {
  const cards = Object.entries(components.cards);
  const fortunas = cards.filter(([, card]) => card.type === "bonus" && card.counts === "fortuna_tiles");
  const leftOut = components.layouts.every(({ temple }) => temple) ? [] : fortunas;
  return (
    <>
      <p>
        {t("cards")} {cards.some(([, card]) => card.type === "border") && t("borders")}{" "}
        {leftOut.length > 0 &&
          t("leftOut", {
            cards: listOf(leftOut.map(([id]) => <bdi key={id}>{cardName(components, id)}</bdi>)),
            many: leftOut.length,
          })}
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
  return (
    <table class="alea-layouts">
      <tbody>
        {(["seats", "rounds", "cards_won", "provinces", "columns"] as const).map((row) => (
          <tr key={row}>
            <th scope="row">{t(`layout-${row}`)}</th>
            {components.layouts.map((layout) =>
              row === "seats" ? (
                <th key={layout.seats} scope="col">
                  {layout.seats}
                </th>
              ) : (
                <td key={layout.seats}>{layout[row]}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
