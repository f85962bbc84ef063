import bulb from "icon:lucide/lightbulb";
import cross from "icon:lucide/x";
import { percent } from "../../i18n/format";
import type { Hint } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { announceChanges } from "../../ui/feedback/live";
import { Icon } from "../../ui/Icon";
import { followKeyboard } from "../../ui/keyboard/focus";
import { meaning } from "../../ui/taps/meaning";
import type { GameModule, PlayState } from "../game";
import type { PlaySource } from "../scene/lifetime";
import { edgeText } from "./edge";
import type { HintState } from "./hint-state";
import { t } from "./texts/en.ftl";
import "../advice-card.css";

/** The estimate is no finer than this, and never certain. */
const CHANCE_STEP = 0.05;

type Props = { hints: HintState; game: GameModule; play: PlaySource };

/** Shows a hint: the recommended move, the reasons for it, and a button that plays it. */
export function HintCard({ hints, game, play }: Props) {
  const [hint, state] = [hints.hint.value, play.state.value];
  if (!hints.shown.value) return null;
  return (
    <aside
      class="hint-card advice-card"
      aria-label={t("hint")}
      aria-busy={!hint}
      onKeyDown={({ key }) => key === "Escape" && hints.dismiss()}
    >
      <div class="hint-card-text" ref={announceChanges}>
        <h2>
          <Icon art={bulb} />
          <span>{hint ? game.wordAction(hint.action, state) : t("thinking")}</span>
        </h2>
        {hint && <p>{game.wordGain(hint.action, hint.preview, state)}</p>}
        {hint && <p>{reasons(hint, game, state).flatMap((sentence) => (sentence ? [sentence, " "] : []))}</p>}
      </div>
      <footer>
        <span class="hint">{hint && t("chance", { share: roughly(hint.chance) })}</span>
        {hint && (
          <Button
            class="hint-play"
            ref={followKeyboard}
            {...meaning(hint.action)}
            disabled={play.pending.value !== null}
            onClick={() => play.act(hint.action)}
          >
            {t("play")}
          </Button>
        )}
        <Button tone="quiet" icon={cross} label={t("dismiss")} onClick={hints.dismiss} />
      </footer>
    </aside>
  );
}

function reasons({ why, can_wait }: Hint, game: GameModule, state: PlayState) {
  const wait = can_wait && t("canWait");
  if (why.type !== "comparison") return [t(`why-${why.type}`), wait];
  const other = <i>{game.wordAction(why.next_best, state)}</i>;
  return [edgeText(why.edge, game), t(why.close ? "close" : "nextBest", { move: other }), wait];
}

function roughly(chance: number): string {
  if (chance < CHANCE_STEP) return `<\u00a0${percent(CHANCE_STEP)}`;
  if (chance > 1 - CHANCE_STEP) return `>\u00a0${percent(1 - CHANCE_STEP)}`;
  return percent(Math.round(chance / CHANCE_STEP) * CHANCE_STEP);
}
