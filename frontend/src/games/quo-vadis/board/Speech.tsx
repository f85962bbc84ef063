/** The speech bubbles of the senators whose votes are wanted. */

import { Icon } from "../../../ui/Icon";
import { ART } from "../art";
import { seatAt } from "../layout/layout";
import type { OnStage } from "../state/stage";
import type { Stance } from "../state/stances";

export function Speech({ stage: { game, layout, stances } }: OnStage) {
  const { motion } = game.value.talks;
  if (!motion) return null;
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus, and the cards say the same
    <g aria-hidden="true">
      {stances.value.map((stance, index) => {
        const { x, y } = seatAt(layout.path(motion.path).from, index);
        return (
          stance &&
          stance.type !== "votes" && (
            <g key={JSON.stringify([index, stance])} transform={`translate(${x} ${y + 48})`}>
              <g class="qv-speech" data-stance={stance.type}>
                <path d="M-11-19h5l6-9 6 9h5q9 0 9 9V8q0 9-9 9h-22q-9 0-9-9v-18q0-9 9-9z" />
                <Words stance={stance} />
              </g>
            </g>
          )
        );
      })}
    </g>
  );
}

function Words({ stance }: { stance: Stance }) {
  if (stance.type === "asked") return <text y="8">?</text>;
  if (stance.type === "haggles" && stance.laurels > 0)
    return (
      <>
        <Icon art={ART.laurels} size={36} x={-18} y={-19} />
        <text y="6">{stance.laurels}</text>
      </>
    );
  const art = stance.type === "haggles" ? (stance.promise ? ART.promise : ART.deal) : ART.no;
  return <Icon art={art} size={28} x={-14} y={-15} />;
}
