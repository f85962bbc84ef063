import { Button } from "../../../ui/controls/Button";
import { useArrowKeys } from "../../../ui/keyboard/arrows";
import { followKeyboard } from "../../../ui/keyboard/focus";
import { Prize } from "../buildings/Facade";
import { ownGroup } from "../buildings/ranked";
import { Dice } from "../pieces/Die";
import { colourOf, type OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Building } from "../types.gen";
import { namePlacement, wordPlacement } from "../wording/moves";

/** A building's placements, each with its rank and what it would win. */
export function Menu({ stage, building }: OnStage & { building: Building }) {
  const { draft, me, seats } = stage;
  const title = t("placements", { building });
  const keys = useArrowKeys([...draft.menu.value.keys()], title);
  return (
    <div class="alea-menu panel" {...keys.row}>
      <b aria-hidden="true">{title}</b>
      {draft.menu.value.map((option, index) => {
        const outcome = draft.outcomeOf(option);
        const own = outcome && ownGroup(outcome);
        return (
          <Button
            key={option.dice.join()}
            ref={index ? undefined : followKeyboard}
            onClick={() => draft.pick(option)}
            {...keys.member(index)}
          >
            <span class="visually-hidden">
              {namePlacement(option)}. {outcome && wordPlacement(option, outcome, seats.value)}
            </span>
            <span class="alea-option" aria-hidden="true">
              <Dice colour={colourOf(stage, me.value ?? -1)} faces={option.dice} />
              {building !== "temple" && building !== "latrine" && (
                <span class="alea-outlook">
                  {own && <Prize building={building} wins={own.wins} />}
                  {own && t("ordinal", { n: (outcome.places[0] ?? 0) + 1 })}
                </span>
              )}
            </span>
          </Button>
        );
      })}
    </div>
  );
}
