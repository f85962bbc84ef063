import type { Play } from "../../table/game";
import { Button } from "../../ui/controls/Button";
import { suggestedIf } from "../../ui/pieces/Suggested";
import { t } from "./texts";
import type { Types } from "./types";
import "./board.css";

export function Board({ play }: { play: Play<Types> }) {
  const { components, game, you } = play.state.value;
  return (
    <div class="micatio">
      <p>{t().roundsLeft(game.rounds_left)}</p>
      {Array.from({ length: components.fingers }, (_, fingers) => {
        const action = you.actions.find((listed) => listed.fingers === fingers);
        return (
          <span key={fingers} data-hand={fingers} {...suggestedIf(play.suggested.value?.fingers === fingers)}>
            <Button disabled={!action} onClick={() => action && play.act(action)}>
              {t().hide(fingers)}
            </Button>
          </span>
        );
      })}
    </div>
  );
}
