/** Shows a player's line of chat for a moment, at their seat. The log has it too, and reads it out. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isBlocked } from "../../identity/blocked";
import { find } from "../animation/animator";
import type { Session } from "../session";
import "./bubbles.css";

const SHOWN_MS = 4000;
const WIDTH = 200;

type Bubble = {
  version: number;
  seat: number;
  text: string;
  style: Record<string, string | undefined>;
  side: "left" | "below";
};

/** To the left of a list of players, and below a strip of them. */
function beside(box: DOMRect): Pick<Bubble, "style" | "side"> {
  if (box.left > 2 * WIDTH && box.width > WIDTH)
    return { side: "left", style: { top: `${box.top + 4}px`, right: `${innerWidth - box.left + 6}px` } };
  const middle = box.x + Math.min(box.width / 2, 30);
  const edge =
    middle < innerWidth / 2 ? { left: `${middle - 20}px` } : { right: `${innerWidth - middle - 20}px` };
  return {
    side: "below",
    style: { top: `${box.bottom + 6}px`, ...edge, "--tail": "left" in edge ? "13px" : "calc(100% - 25px)" },
  };
}

export function Bubbles({ session: { feed, state } }: { session: Session }) {
  const bubbles = useSignal<Bubble[]>([]);
  useEffect(
    () =>
      feed.onEvents((events) => {
        for (const { type, player, text = "", version } of events) {
          const seat =
            type === "chat" && !isBlocked(player)
              ? state.peek().table.seats.findIndex((each) => each.player === player)
              : -1;
          const box = seat >= 0 && find(`seat/${seat}`)?.box;
          if (!box) continue;
          const place = beside(box);
          // Below a strip of seats there is room for only one.
          const others = place.side === "below" ? [] : bubbles.value.filter((each) => each.seat !== seat);
          bubbles.value = [...others, { version, seat, text, ...place }];
          setTimeout(
            () => (bubbles.value = bubbles.value.filter((each) => each.version !== version)),
            SHOWN_MS,
          );
        }
      }),
    [feed],
  );
  const { seats } = state.value.table;
  return (
    <div class="bubbles" aria-hidden="true">
      {bubbles.value.map(({ version, seat, text, style, side }) => (
        <p
          key={version}
          class={`bubble ${side} ${[...text].length <= 2 ? "short" : ""}`}
          data-colour={seats[seat]?.colour}
          style={style}
          data-text={text}
        />
      ))}
    </div>
  );
}
