/** The rules in our own words. The numbers come from the table's own components. */

import { type ComponentChildren, Fragment } from "preact";
import { Lines } from "../../../ui/prose";
import type { Components } from "../types.gen";
import { ActivationFigure, CardFigure, DraftFigure, FightFigure } from "./figures";
import { Legend, Reference } from "./Reference";
import { ruleValues } from "./rule-values";
import { t } from "./texts/en.ftl";

const CHAPTERS = [
  ["draft", DraftFigure],
  ["play", CardFigure],
  ["fight", FightFigure],
  ["upkeep", null],
  ["activate", ActivationFigure],
  ["end", null],
] as const;

export function help(components: Components): ComponentChildren {
  const values = ruleValues(components);
  return (
    <>
      <p>{t("goal", values)}</p>
      <Legend />
      {CHAPTERS.map(([chapter, Figure]) => (
        <Fragment key={chapter}>
          <h3>{t(`${chapter}-title`)}</h3>
          <p>{t(`${chapter}-text`, values)}</p>
          {chapter === "draft" && <p>{t("draft-taking", values)}</p>}
          {chapter === "fight" && <p>{t("fight-penalty", values)}</p>}
          {Figure && (
            <div class="pr-figures">
              <Figure components={components} />
            </div>
          )}
        </Fragment>
      ))}
      <h3>{t("cards")}</h3>
      <Reference components={components} />
      <Lines title={t("rulings")} of={rulings(values)} />
      <h3>{t("origins-title")}</h3>
      <p>{t("origins-text")}</p>
      <p>{t("credits")}</p>
    </>
  );
}

/** A ruling on a card is left out if the table has no such card. */
function rulings(names: ReturnType<typeof ruleValues>): string[] {
  return [
    t("ruling-setup"),
    t("ruling-supply"),
    t("ruling-shortPile"),
    t("ruling-unseen"),
    t("ruling-endingTurn"),
    t("ruling-prestige"),
    t("ruling-destroyed"),
    t("ruling-warehouse", names),
    t("ruling-discount"),
    names.glory && t("ruling-glory", names),
    names.relief && t("ruling-relief", names),
    names.extortion && t("ruling-extortion", names),
    t("ruling-paying"),
    names.protection && t("ruling-protection", names),
    names.conspiracy && t("ruling-conspiracy", names),
    names.foresight && t("ruling-foresight", names),
    t("ruling-activation"),
    t("ruling-goldTie"),
  ];
}
