/** The board of Micatio, the example game of docs/adding-a-game.md. */

import { Button } from "../../ui/controls/Button";
import { suggestedIf } from "../../ui/pieces/Suggested";
import type { OnStage } from "./stage";
import { t } from "./texts/en.ftl";
import "./board.css";

export function Board({ stage: { play } }: OnStage) {
  const { components, game, you } = play.state.value;
  return (
    <div class="micatio">
      <p>{t("roundsLeft", { n: game.rounds_left })}</p>
      {Array.from({ length: components.fingers }, (_, fingers) => {
        const action = you.actions.find((listed) => listed.fingers === fingers);
        return (
          <span key={fingers} data-hand={fingers} {...suggestedIf(play.suggested.value?.fingers === fingers)}>
            <Button disabled={!action} onClick={() => action && play.act(action)}>
              {t("hide", { n: fingers })}
            </Button>
          </span>
        );
      })}
    </div>
  );
}
