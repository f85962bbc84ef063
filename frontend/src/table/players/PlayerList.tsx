import type { ComponentChildren } from "preact";
import { figure } from "../../i18n/format";
import type { State } from "../../net/types.gen";
import { place } from "../animation/cues";
import { useLanded } from "../animation/landed";
import type { Scene } from "../game";
import { t } from "../texts/en.ftl";
import "./players.css";

type Props = {
  state: State;
  scene: Scene;
  /** Null while it is a secret. */
  score(seat: number): number | null;
  /** Who has the seat. */
  children(seat: number): ComponentChildren;
};

/** Lists the seats, each with its score and the game's summary of what it has. */
export function PlayerList({ state: { table, turn, result, you }, scene, score, children }: Props) {
  return (
    <section id="players" class="players" aria-label={t("players")} tabIndex={-1}>
      <h2 class="visually-hidden">{t("players")}</h2>
      <ol
        class={`player-list ${table.pace.type === "none" || result ? "" : "timed"} ${table.seats.length > 3 ? "crowded" : ""}`}
        aria-label={t("players")}
      >
        {table.seats.map(({ colour }, seat) => {
          const points = score(seat);
          return (
            <li
              key={colour}
              class={`player ${turn.includes(seat) ? "to-play" : ""} ${seat === you.seat ? "own" : ""}`}
              data-colour={colour}
            >
              <div class="player-head" {...place(`seat/${seat}`)}>
                {children(seat)}
                {points === null ? <Score points={null} /> : <LandedScore points={points} />}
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
