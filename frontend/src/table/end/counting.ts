/** Counts the final score up, one category at a time. Until that is done, nothing on the page names the winner. */

import { useEffect, useRef } from "preact/hooks";
import { playSound } from "../../alerts/sound/sounds";
import type { Result } from "../../net/types.gen";
import { timeScale } from "../../ui/motion";
import type { GameModule } from "../game";
import { isConceded } from "../resignation";
import type { Session } from "../session";

/** The last move gets a moment on the board first. */
const FIRST_MS = 1300;
const STEP_MS = 650;

export function categoriesOf(game: GameModule, result: Result) {
  return Object.entries(game.categories()).filter(([name]) =>
    result.breakdown.some((parts) => name in parts),
  );
}

/** It counts only for those who see the game end. Whoever comes later is shown the result at once. */
export function useCounting({ state, game, counted }: Session): void {
  const { result, table } = state.value;
  const hadEnded = useRef(result !== null);
  const endsNow = result !== null && !hadEnded.current;
  hadEnded.current = result !== null;
  // While rendering, so that the parts that are drawn after the frame never show the winner.
  if (endsNow && timeScale() > 0 && !isConceded(table) && !document.hidden) counted.value = 0;
  useEffect(() => {
    if (endsNow && counted.peek() === null) playSound("triumph");
  }, [endsNow]);

  const soFar = counted.value;
  useEffect(() => {
    if (soFar === null || !result) return;
    const isLast = soFar >= categoriesOf(game, result).length;
    function countOn() {
      counted.value = isLast ? null : (soFar ?? 0) + 1;
      playSound(isLast ? "triumph" : "coins");
    }
    const timer = setTimeout(countOn, (soFar === 0 ? FIRST_MS : STEP_MS) * timeScale());
    return () => clearTimeout(timer);
  }, [soFar]);
}
