/** The scene of a broken promise: its tablet cracks between the two senators. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Senator } from "../pieces/pieces";
import type { OnStage } from "../state/stage";
import { t } from "../texts/board/en.ftl";
import "./breach.css";

const SHOWN_MS = 2800;
const CRACK = "L52 4l-6 16 10 12-9 14 7 12-5 18";

/** The log tells screen readers the same. It takes no taps, so that it holds nobody up. */
export function Breach({ stage: { breach, seats, who } }: OnStage) {
  const latest = breach.value;
  const over = useSignal(breach.peek());
  useEffect(() => {
    const timer = setTimeout(() => (over.value = latest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  const [by, to] = [seats.value[latest?.promise.by ?? -1], seats.value[latest?.promise.to ?? -1]];
  if (!latest || latest === over.value || !by || !to) return null;
  return (
    <div class="qv-breach" aria-hidden="true">
      <Senator colour={by.colour} />
      <svg class="qv-tablet" viewBox="0 0 100 80" aria-hidden="true">
        <g>
          <path d={`M4 76V4${CRACK}z`} />
          <path class="qv-writing" d="M14 22h24M14 35h30M14 48h24M14 61h28" />
        </g>
        <g>
          <path d={`M96 76V4${CRACK}z`} />
          <path class="qv-writing" d="M58 22h28M63 35h23M58 48h14" />
          <circle cx="79" cy="62" r="8" />
        </g>
      </svg>
      <Senator colour={to.colour} />
      <p>{t("breach", { by: who(latest.promise.by), to: who(latest.promise.to) })}</p>
    </div>
  );
}
