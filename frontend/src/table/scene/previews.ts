/** Asks the server about a move that the player has not made yet. */

import { toast } from "../../ui/feedback/Toast";
import type { GameTypes, Play, Previewed } from "../game";
import { t } from "../plans/texts/en.ftl";

/**
 * Fetches a move's preview, after `delayMs` if the player may still be typing. Returns a function that cancels it.
 * Return that from an effect, so that a slow answer about an earlier move is never shown for a later one.
 */
export function fetchPreview<G extends GameTypes>(
  play: Pick<Play<G>, "preview">,
  action: G["action"],
  onAnswer: (answer: Previewed<G>) => void,
  delayMs = 0,
): () => void {
  let cancelled = false;
  async function ask() {
    const answer = await play.preview(action);
    if (!cancelled) onAnswer(answer);
  }
  const timer = delayMs > 0 ? setTimeout(ask, delayMs) : void ask();
  return () => {
    cancelled = true;
    clearTimeout(timer);
  };
}

/** Tells the player why a move is not on offer. One that the server can preview is for a decision ahead. */
export function explainRefusal<G extends GameTypes>(
  play: Pick<Play<G>, "preview">,
  action: G["action"],
): void {
  fetchPreview(play, action, (answer) => toast(answer.ok ? t("notYet") : answer.why));
}
