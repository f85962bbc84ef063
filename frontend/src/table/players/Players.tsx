import hourglass from "icon:game-icons/hourglass";
import { figure } from "../../i18n/format";
import { Icon } from "../../ui/Icon";
import { place } from "../animation/cues";
import { useLanded } from "../animation/landed";
import type { Scene } from "../game";
import { Clock } from "../pace/Clock";
import { NudgeButton } from "../pace/Nudge";
import { isConceded } from "../resignation";
import type { Session } from "../session";
import { t } from "../texts/en.ftl";
import { Occupant } from "./Occupant";
import "./players.css";

/** Lists the players, each with clock, score and the game's summary of what they have. */
export function Players({ session, scene }: { session: Session; scene: Scene }) {
  const { table, turn, result, you } = session.state.value;
  return (
    <section id="players" class="players" aria-label={t("players")} tabIndex={-1}>
      <h2 class="visually-hidden">{t("players")}</h2>
      <ol
        class={`player-list ${table.pace.type === "none" || result ? "" : "timed"} ${table.seats.length > 3 ? "crowded" : ""}`}
        aria-label={t("players")}
      >
        {table.seats.map((occupant, seat) => {
          const final = result && !isConceded(table) ? (result.scores[seat] ?? null) : undefined;
          const score =
            session.counted.value === null ? (final === undefined ? scene.score(seat) : final) : null;
          const toPlay = turn.includes(seat);
          return (
            <li
              key={occupant.colour}
              class={`player ${toPlay ? "to-play" : ""} ${seat === you.seat ? "own" : ""}`}
              data-colour={occupant.colour}
            >
              <div class="player-head" {...place(`seat/${seat}`)}>
                <Occupant session={session} seat={occupant} />
                <Clock session={session} seat={seat} />
                {toPlay && <Icon art={hourglass} size="1em" label={t("toPlay")} class="player-turn" />}
                <NudgeButton session={session} seat={seat} />
                {score === null ? <Score points={null} /> : <LandedScore points={score} />}
              </div>
              <div class="player-summary">{scene.summary(seat)}</div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function LandedScore({ points }: { points: number }) {
  return <Score points={useLanded(points)} />;
}

function Score({ points }: { points: number | null }) {
  return (
    <span
      key={points}
      class="player-score"
      role="img"
      aria-label={points === null ? t("secretScore") : t("points", { n: points })}
    >
      {points === null ? "?" : figure(points)}
    </span>
  );
}
