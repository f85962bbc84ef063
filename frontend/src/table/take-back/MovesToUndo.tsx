import type { Scene } from "../game";
import { linesOf } from "../log/lines";
import { t } from "../notices/texts/en.ftl";
import type { Session } from "../session";
import { isUndone, undoingsIn } from "./undone";
import "./take-back.css";

type Props = { session: Session; scene?: Scene; from: number };

/** Lists the moves that a take-back would undo: those from version `from` on that are not undone already. */
export function MovesToUndo({ session, scene, from }: Props) {
  const entries = session.feed.log.entries.value;
  const undoings = undoingsIn(entries);
  const lines = entries
    .filter((entry) => entry.version >= from && !isUndone(entry, undoings))
    .flatMap((entry) => linesOf(entry, session.state.value.table.seats, scene))
    .filter((line) => line.ofMove);
  return (
    <ol class="moves-at-stake">
      {(entries[0]?.version ?? Number.POSITIVE_INFINITY) > from && <li>{t("earlierMoves")}</li>}
      {lines.map(({ text }, index) => (
        <li key={index}>{text}</li>
      ))}
    </ol>
  );
}
