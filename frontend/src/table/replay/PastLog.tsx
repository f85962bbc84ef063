import { useSignal } from "@preact/signals";
import { useCallback, useEffect } from "preact/hooks";
import type { SeatView } from "../../net/types.gen";
import { Button } from "../../ui/Button";
import type { Scene } from "../game";
import { LogEntry, LogLines, useFollowing } from "../log/Log";
import { t as logTexts } from "../log/texts";
import { isUndone, undoingsIn } from "../take-back/undone";
import type { Playhead } from "./playhead";

/** So few that a dragged slider redraws them at once. */
const ENTRIES_AT_A_TIME = 40;

type Props = { playhead: Playhead; seats: SeatView[]; scene: Scene; onVisit(): void };

/** The log as it stood at the position shown. */
export function PastLog({ playhead, seats, scene, onVisit }: Props) {
  const shown = playhead.shown.value;
  const room = useSignal(ENTRIES_AT_A_TIME);
  const all = shown?.timeline.upTo(shown.moment.version).filter(({ events }) => events.length > 0) ?? [];
  const entries = all.slice(-room.value);
  const undoings = undoingsIn(entries);
  const following = useFollowing(entries);
  useEffect(() => {
    room.value = ENTRIES_AT_A_TIME;
    following.toEnd();
  }, [shown]);
  const visit = useCallback(
    (version: number) => {
      void playhead.seek(version, "visit");
      onVisit();
    },
    [playhead],
  );
  return (
    <div class="log">
      <LogLines following={following}>
        {all.length > entries.length && (
          <Button tone="quiet" class="log-older" onClick={() => (room.value += ENTRIES_AT_A_TIME)}>
            {logTexts().older}
          </Button>
        )}
        {entries.map((entry) => (
          <LogEntry
            key={entry.version}
            entry={entry}
            seats={seats}
            scene={scene}
            mark={entry.version === shown?.moment.version ? "present" : undefined}
            undone={isUndone(entry, undoings)}
            onOpen={visit}
          />
        ))}
      </LogLines>
    </div>
  );
}
