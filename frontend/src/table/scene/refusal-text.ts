import { problemText } from "../../i18n/problems";
import type { Problem, State } from "../../net/types.gen";
import type { GameModule } from "../game";

/** Why a move is refused, in the game's own words if it has some. */
export function refusalText(problem: Problem, game: GameModule, { components }: State): string {
  const ownWords =
    problem.code === "illegal_action" && game.refusal(problem.reason, problem.params, components);
  return ownWords || problemText(problem);
}
