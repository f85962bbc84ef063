/** The legend and every card of the table's own components. */

import { MEASURES } from "../art";
import { indexCards } from "../card-index";
import { Card } from "../cards/Card";
import { explain } from "../cards/effects";
import { Penalties } from "../fight/FightScene";
import { Disc } from "../pieces/Chips";
import { t } from "../texts/en.ftl";
import type { Measure } from "../types";
import type { Components } from "../types.gen";
import "./help.css";

export function Legend() {
  return (
    <ul class="pr-legend">
      {(Object.keys(MEASURES) as Measure[]).map((measure) => (
        <li key={measure} class="pr-chip">
          <Disc of={measure} />
          {t(`measure-${measure}`)}
        </li>
      ))}
    </ul>
  );
}

export function Reference({ components }: { components: Components }) {
  const { face } = indexCards(components);
  return (
    <>
      {(["buildings", "senate", "opes"] as const).map((deck) => (
        <details key={deck} class="pr-reference">
          <summary>{t(`deck-${deck}`)}</summary>
          <ul class="pr-reference-cards">
            {components[deck].map(({ id, copies }) => (
              <li key={id}>
                <Card face={face(id)} />
                <p>
                  <b>{copies}×</b> <span aria-hidden="true">{explain(face(id))}</span>
                </p>
              </li>
            ))}
          </ul>
        </details>
      ))}
      <details class="pr-reference">
        <summary>{t("fight-gauls")}</summary>
        <ul class="pr-reference-gauls">
          {components.bellum.map((card, index) => (
            <li key={index}>
              <b>{t("gaulsCard", { round: card.round, strength: card.strength })}</b>{" "}
              <Penalties card={card} />
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
