import { useSignal } from "@preact/signals";
import { useCallback, useEffect } from "preact/hooks";
import type { SeatView } from "../../net/types.gen";
import type { Scene } from "../game";
import { useAutoScroll } from "../log/auto-scroll";
import { Entries } from "../log/Entries";
import type { Playhead } from "./playhead";

/** Few enough to be redrawn without delay while the slider is dragged. */
const ENTRIES_AT_A_TIME = 40;

type Props = { playhead: Playhead; seats: SeatView[]; scene: Scene; onVisit(): void };

/** Shows the log as it stood at the replay's position. */
export function PastLog({ playhead, seats, scene, onVisit }: Props) {
  const shown = playhead.shown.value;
  const room = useSignal(ENTRIES_AT_A_TIME);
  const all = shown?.timeline.upTo(shown.moment.version).filter(({ events }) => events.length > 0) ?? [];
  const entries = all.slice(-room.value);
  const autoScroll = useAutoScroll(entries);
  useEffect(() => {
    room.value = ENTRIES_AT_A_TIME;
    autoScroll.toEnd();
  }, [shown?.moment.version, playhead.perspective.value]);
  const visit = useCallback(
    (version: number) => {
      void playhead.seek(version, "visit");
      onVisit();
    },
    [playhead],
  );
  return (
    <div class="log">
      <Entries
        entries={entries}
        seats={seats}
        scene={scene}
        autoScroll={autoScroll}
        markOf={({ version }) => (version === shown?.moment.version ? "present" : undefined)}
        older={all.length > entries.length ? { show: () => (room.value += ENTRIES_AT_A_TIME) } : null}
        startedAt={playhead.first}
        onOpen={visit}
      />
    </div>
  );
}
