import hourglass from "icon:game-icons/hourglass";
import { figure } from "../../i18n/format";
import { Icon } from "../../ui/Icon";
import type { Scene } from "../game";
import { Clock } from "../pace/Clock";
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
        class={`player-list ${table.pace.type === "none" || result ? "" : "timed"}`}
        aria-label={t("players")}
      >
        {table.seats.map((occupant, seat) => {
          const score = result && !isConceded(table) ? (result.scores[seat] ?? null) : scene.score(seat);
          const toPlay = turn.includes(seat);
          return (
            <li
              key={occupant.colour}
              class={`player ${toPlay ? "to-play" : ""} ${seat === you.seat ? "own" : ""}`}
              data-colour={occupant.colour}
            >
              <div class="player-head">
                <Occupant session={session} seat={occupant} />
                <Clock session={session} seat={seat} />
                {toPlay && <Icon art={hourglass} size="1em" label={t("toPlay")} class="player-turn" />}
                <span
                  key={score}
                  class="player-score"
                  role="img"
                  aria-label={score === null ? t("secretScore") : t("points", { n: score })}
                >
                  {score === null ? "?" : figure(score)}
                </span>
              </div>
              <div class="player-summary">{scene.summary(seat)}</div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
