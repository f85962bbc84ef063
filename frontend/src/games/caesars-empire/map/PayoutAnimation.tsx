import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { prefersReducedMotion } from "../../../ui/motion";
import { EMBLEMS } from "../../../ui/pieces/Emblem";
import type { OnStage } from "../stage";
import type { Way } from "../types.gen";
import { pathThrough, portion, translate } from "./geometry";
import { linksAlong } from "./layout/layout";
import "./payout-animation.css";

const SECONDS_PER_LINK = 0.26;
const TOTAL_WIDTH = 62;

/** After each turn, a coin from every link runs along the way to Rome, where the totals then rise. */
export function PayoutAnimation({ stage }: OnStage) {
  const { play, game } = stage;
  const [ways, setWays] = useState<Way[]>([]);
  useEffect(
    () =>
      play.onEvents((events) => {
        const way = game.value.claims.at(-1)?.way;
        if (way && events.some(({ type }) => type === "claimed") && !prefersReducedMotion()) {
          setWays((running) => [...running.slice(-1), way]);
        }
      }),
    [play, game],
  );
  useEffect(() => play.onJump(() => setWays([])), [play]);
  const finish = (way: Way) => setWays((running) => running.filter((other) => other !== way));
  return (
    <g class="ce-payout-animation">
      {ways.map((way) => (
        <MovingCoins key={way.cities[0]} stage={stage} way={way} onEnd={() => finish(way)} />
      ))}
    </g>
  );
}

function MovingCoins({ stage, way, onEnd }: OnStage & { way: Way; onEnd(): void }) {
  const { layout, ownership, seats } = stage;
  const links = linksAlong(way.cities);
  const paid = seats.value.flatMap(({ colour }, seat) =>
    way.points[seat] ? [{ colour, points: way.points[seat] }] : [],
  );
  return (
    <>
      {links.map((link, index) => {
        const own = layout.lineThrough(way.cities.slice(index, index + 2));
        const rest = way.cities.slice(index + 1);
        const path = pathThrough([...portion(own, 0.5, 1), ...layout.lineThrough(rest)]);
        return (
          <circle
            key={link}
            class="ce-coin"
            r={10}
            data-colour={seats.value[ownership.value.linkOwners.get(link) ?? -1]?.colour}
            style={{ offsetPath: `path("${path}")`, "--run": `${rest.length * SECONDS_PER_LINK}s` }}
          />
        );
      })}
      <g transform={translate(layout.rome)}>
        <g
          class="ce-totals"
          style={{ "--run": `${links.length * SECONDS_PER_LINK}s` }}
          onAnimationEnd={onEnd}
        >
          {paid.map(({ colour, points }, index) => (
            <g
              key={colour}
              data-colour={colour}
              transform={`translate(${(index - paid.length / 2) * TOTAL_WIDTH} -62)`}
            >
              <rect x={1} width={TOTAL_WIDTH - 2} height={30} rx={15} />
              <Icon art={EMBLEMS[colour]} size={18} x={7} y={6} />
              <text x={41} y={21.5}>
                +{points}
              </text>
            </g>
          ))}
        </g>
      </g>
    </>
  );
}
