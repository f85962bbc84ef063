/** The dice in a building, best first. While a placement is being weighed, as they would lie after it. */

import { Emblem } from "../../../ui/Emblem";
import { Icon } from "../../../ui/Icon";
import { ART, numeral } from "../art";
import { Dice, Die } from "../pieces/Die";
import { CardBack, Chip, explained } from "../pieces/tiles";
import { colourOf, type OnStage, type Stage } from "../stage";
import { t } from "../texts";
import type { Building } from "../types.gen";
import { type Ranked, ranked } from "./ranked";
import "./interior.css";

type Props = OnStage & { building: Building };
type Shown = { standing: Ranked; mark: "planned" | "recent" | "" };

export function Interior({ stage, building }: Props) {
  if (building === "latrine") return <Bench stage={stage} />;
  const shown = shownIn(stage, building);
  if (building === "forum") return <Colonnade stage={stage} shown={shown} />;
  return (
    <span class="alea-groups">
      {shown.map(({ standing, mark }) => {
        const colour = colourOf(stage, standing.seat);
        return (
          <span
            key={`${standing.seat}/${standing.dice}`}
            class={`alea-group ${mark} ${standing.wins ? "" : "losing"}`}
            {...explained(about(stage, building, standing))}
          >
            {colour && <Emblem colour={colour} />}
            <Dice colour={colour} faces={standing.dice} />
            <Prize building={building} standing={standing} />
          </span>
        );
      })}
    </span>
  );
}

function shownIn({ draft, game, spectacle }: Stage, building: Building): Shown[] {
  const outcome = draft.target.value === building ? draft.outcome.value : null;
  if (outcome) {
    return outcome.standings.map((standing, i) => ({
      standing: ranked(standing),
      mark: outcome.places.includes(i) ? "planned" : "",
    }));
  }
  const standings = (game.value.buildings[building] ?? []).map(ranked);
  const last = spectacle.lastPlaced.value;
  const latest =
    last?.building === building && game.value.phase.type === "placing"
      ? last.dice.map((face) => standings.find(({ seat, dice }) => seat === last.seat && dice.includes(face)))
      : [];
  return standings.map((standing) => ({ standing, mark: latest.includes(standing) ? "recent" : "" }));
}

export function prospect(building: Building, { dice, wins }: Ranked): string {
  return wins || building === "temple" ? t().prize(wins)[building] : t().noPrize(dice.length);
}

function about(stage: Stage, building: Building, standing: Ranked): string {
  return `${stage.seats.value[standing.seat]?.name}: ${standing.dice.join("-")}. ${prospect(building, standing)}`;
}

function Prize({ building, standing }: { building: Building; standing: Ranked }) {
  return (
    <span class="alea-prize">
      {building === "temple" ? (
        Array.from({ length: standing.wins }, (_, index) => <Icon key={index} art={ART.fortuna} />)
      ) : !standing.wins ? (
        <Chip />
      ) : building === "senate" ? (
        <CardBack />
      ) : (
        <Icon art={ART.province} />
      )}
    </span>
  );
}

function Colonnade({ stage, shown }: OnStage & { shown: Shown[] }) {
  return (
    <span class="alea-colonnade">
      {Array.from({ length: stage.game.value.layout.columns }, (_, column) => {
        const { standing, mark } = shown[column] ?? {};
        const colour = standing && colourOf(stage, standing.seat);
        return (
          <span key={column} class="alea-column">
            {standing && (
              <span
                key={`${standing.seat}/${standing.dice}`}
                class={`alea-on-column ${mark}`}
                {...explained(about(stage, "forum", standing))}
              >
                <Dice colour={colour} faces={standing.dice} />
              </span>
            )}
            <span class="alea-shaft" aria-hidden="true">
              {colour ? <Emblem colour={colour} /> : numeral(column + 1)}
            </span>
          </span>
        );
      })}
    </span>
  );
}

function Bench({ stage }: OnStage) {
  return (
    <span class="alea-groups">
      {stage.game.value.players.map(
        ({ in_latrine: count }, seat) =>
          count > 0 && (
            <span
              key={`${seat}/${count}`}
              class="alea-group arrived"
              {...explained(`${stage.seats.value[seat]?.name}: ${t().prize(count).latrine}`)}
            >
              <Die colour={colourOf(stage, seat)} />
              <b>×{count}</b>
            </span>
          ),
      )}
    </span>
  );
}
