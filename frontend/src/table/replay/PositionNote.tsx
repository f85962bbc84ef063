import cross from "icon:lucide/x";
import { problemText } from "../../i18n/problems";
import { Button } from "../../ui/controls/Button";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { remark } from "./address";
import type { Playhead } from "./playhead";

export function Failure({ why, onRetry }: { why: string; onRetry(): void }) {
  return (
    <div class="replay-note" role="alert">
      <p>{why}</p>
      <Button onClick={onRetry}>{uiTexts("retry")}</Button>
    </div>
  );
}

/** A note under the replay's board: why the position could not be fetched, or else the remark set for it. */
export function PositionNote({ playhead }: { playhead: Playhead }) {
  const [problem, said] = [playhead.problem.value, remark.value];
  if (problem) return <Failure why={problemText(problem)} onRetry={() => playhead.seek(playhead.at.value)} />;
  if (!said || said.at !== playhead.shown.value?.moment.version) return null;
  return (
    <div class="replay-note" role="note">
      <div>{said.note}</div>
      <Button tone="quiet" icon={cross} label={uiTexts("close")} onClick={() => (remark.value = null)} />
    </div>
  );
}
