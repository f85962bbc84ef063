import hourglass from "icon:game-icons/hourglass";
import { Icon } from "../../ui/Icon";
import type { LogLine, Scene } from "../game";
import type { Session } from "../session";
import { t as tableTexts } from "../texts/en.ftl";
import { linesOf } from "./lines";
import { t } from "./texts/en.ftl";

type Props = { session: Session; scene: Scene; onOpen(): void };

/** Shows the log's latest line under the board on a phone, where the log itself is on another tab. */
export function LiveLatestLine({ session, scene, onOpen }: Props) {
  const missedUnread = session.readMarker.missedUnread.value;
  const { seats } = session.state.value.table;
  const entry = session.feed.log.entries.value.at(-1);
  const line = missedUnread
    ? { icon: hourglass, text: t("catchUp") }
    : entry && linesOf(entry, seats, scene)[0];
  return <LatestLine version={entry?.version} line={line} missed={missedUnread} onOpen={onOpen} />;
}

type LineProps = { version?: number; line?: LogLine; missed?: boolean; onOpen(): void };

export function LatestLine({ version, line, missed, onOpen }: LineProps) {
  return (
    <button type="button" class={`latest ${missed ? "missed" : ""}`} onClick={onOpen}>
      {line && (
        <span key={version} class="log-line">
          <Icon art={line.icon} />
          <span>{line.text}</span>
        </span>
      )}
      {!line && <span class="visually-hidden">{tableTexts("log")}</span>}
    </button>
  );
}
