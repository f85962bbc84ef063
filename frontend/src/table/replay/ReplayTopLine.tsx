import onward from "icon:lucide/arrow-right";
import eye from "icon:lucide/eye";
import history from "icon:lucide/rotate-ccw-clock";
import type { Perspective } from "../../net/api";
import type { SeatView, State } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { HomeLink } from "../frame/HomeLink";
import { headline } from "../frame/TopLine";
import { Clock } from "../pace/Clock";
import { isReviewing } from "../review/address";
import { isMyTurn, type Session } from "../session";
import { t as tableTexts } from "../texts/en.ftl";
import { closeReplay } from "./address";
import type { Playhead } from "./playhead";
import { t } from "./texts/en.ftl";

type Props = { session: Session; then: State; playhead: Playhead };

/**
 * The top line during a replay. Its "your turn" and its clock belong to the live game, never to the position
 * shown.
 */
export function ReplayTopLine({ session, then, playhead }: Props) {
  const live = session.state.value;
  const { code, status, seats, imported } = live.table;
  const myTurn = isMyTurn(live);
  const afterwards = isReviewing.value ? t("backToReview") : t("backToResult");
  const way =
    status === "finished" ? afterwards : status === "abandoned" ? t("backToTable") : t("backToGame");
  return (
    <header id="top-line" class="top-line replay-banner" tabIndex={-1}>
      <HomeLink />
      <div class="top-line-text">
        <strong class="top-line-turn">
          <Icon art={history} size="1em" />
          <span class="replay-word">{tableTexts("replay")}</span>
          {imported && <span class="badge">{tableTexts("imported")}</span>}
          {live.you.seat !== null && <Clock session={session} seat={live.you.seat} />}
        </strong>
        <span class="top-line-prompt">
          <span class="replay-count">{positionText(playhead)}</span>
          <span class="replay-turn">
            {headline({ ...then, you: { ...then.you, seat: null } }, session.game)}
          </span>
        </span>
      </div>
      <div class="top-line-controls">
        {status === "finished" && <PerspectiveChoice seats={seats} playhead={playhead} />}
        <Button
          tone={myTurn ? "primary" : "plain"}
          class={myTurn ? "replay-summons" : ""}
          label={myTurn ? `${t("yourTurn")} ${way}` : way}
          onClick={() => closeReplay(code)}
        >
          {myTurn && <span>{t("yourTurn")}</span>}
          <span class="replay-wide">{way}</span>
          {myTurn && <Icon art={onward} class="replay-narrow" />}
          {!myTurn && <span class="replay-narrow">{status === "finished" ? t("backShort") : way}</span>}
        </Button>
        <span class="visually-hidden" role="alert">
          {myTurn && t("yourTurnNow")}
        </span>
      </div>
    </header>
  );
}

export function positionText({ shown, last }: Playhead): string {
  const made = shown.value?.timeline.movesBy(shown.value.moment.version) ?? null;
  if (made === null) return "";
  if (made === 0) return t("start");
  const all = shown.value?.timeline.movesBy(last.value) ?? null;
  // A move that was taken back later can lie beyond the last one that stands.
  return all === null || made > all ? t("move", { n: made }) : t("moveOf", { n: made, all });
}

function PerspectiveChoice({ seats, playhead }: { seats: SeatView[]; playhead: Playhead }) {
  const choices: Perspective[] = [...seats.keys(), "spectator"];
  return (
    <label class="replay-perspective" title={t("perspective")}>
      <Icon art={eye} />
      <select
        class="field"
        aria-label={t("perspective")}
        value={playhead.perspective.value ?? "spectator"}
        onChange={({ currentTarget }) =>
          playhead.setPerspective(choices[currentTarget.selectedIndex] ?? null)
        }
      >
        {choices.map((perspective) => (
          <option key={perspective} value={perspective}>
            {perspective === "spectator" ? t("spectator") : seats[perspective]?.name}
          </option>
        ))}
      </select>
    </label>
  );
}
