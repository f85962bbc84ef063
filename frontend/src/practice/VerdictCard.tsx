/** Beside an exercise's board: the task, and after a move how good that was. */

import check from "icon:lucide/circle-check";
import cross from "icon:lucide/circle-x";
import bulb from "icon:lucide/lightbulb";
import { percent } from "../i18n/format";
import type { PlayState } from "../table/game";
import { edgeText } from "../table/hints/edge";
import { Button } from "../ui/controls/Button";
import { Link } from "../ui/controls/Link";
import { announceChanges } from "../ui/feedback/live";
import { Icon } from "../ui/Icon";
import { followKeyboard } from "../ui/keyboard/focus";
import type { Exercise, Judged } from "./exercise-play";
import { t } from "./texts/en.ftl";
import "../table/advice-card.css";
import "./exercise.css";

export type WayOut = { to: string; label: string };
type Props = { exercise: Exercise; judged: Judged | null; wayOut: WayOut; onRetry(): void; onGiveUp(): void };

export function VerdictCard({ exercise, judged, wayOut, onRetry, onGiveUp }: Props) {
  const isOver = Boolean(judged?.verdict.best);
  return (
    <aside class="verdict-card advice-card" aria-label={t("verdict")}>
      <div class="verdict-card-text" ref={announceChanges}>
        {judged ? (
          <Findings exercise={exercise} judged={judged} />
        ) : (
          <p>{exercise.day ? t("puzzleTask") : t("retryTask")}</p>
        )}
      </div>
      <footer>
        {!isOver && (
          <Button tone="quiet" onClick={onGiveUp}>
            {t("giveUp")}
          </Button>
        )}
        {judged && (
          <Button ref={followKeyboard} tone={isOver ? "quiet" : "primary"} onClick={onRetry}>
            {t("again")}
          </Button>
        )}
        {isOver && (
          <Link to={wayOut.to} class="button primary">
            {wayOut.label}
          </Link>
        )}
      </footer>
    </aside>
  );
}

function Findings({
  exercise: { game, state },
  judged: { action, verdict },
}: {
  exercise: Exercise;
  judged: Judged;
}) {
  const { grade, best, chance, loss, edge } = verdict;
  const move = best && <i>{game.wordAction(best, state as PlayState)}</i>;
  return (
    <>
      <h2>
        <Icon art={action === null ? bulb : grade === "costly" ? cross : check} />
        <span>{action === null ? move : t(`grade-${grade}`)}</span>
      </h2>
      <p>
        {grade === "good" && t("botsChoice", { move })} {edgeText(edge, game)}{" "}
        {grade === "costly"
          ? t("chances", { own: percent(chance), best: percent(chance + loss) })
          : t("chance", { own: percent(chance) })}
      </p>
    </>
  );
}
