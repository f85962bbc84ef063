import play from "icon:lucide/play";
import cross from "icon:lucide/x";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import type { LogLine, Scene } from "../game";
import { showMissed } from "../replay/address";
import type { Session } from "../session";
import { t as tableTexts } from "../texts/en.ftl";
import { linesOf } from "./lines";
import { t } from "./texts/en.ftl";

type Props = { session: Session; scene: Scene; onOpen(): void };

/** Shows the log's latest line under the board on a phone. On any screen, it first offers the moves that were missed. */
export function LiveLatestLine({ session, scene, onOpen }: Props) {
  const { readMarker } = session;
  const { code, seats, started_at } = session.state.value.table;
  const isCounting = session.counted.value !== null;
  const entry = session.feed.log.entries.value.findLast(
    ({ events }) => !isCounting || events.every(({ type }) => type !== "finished"),
  );
  const missed = readMarker.missed.value;
  if (missed && readMarker.missedMoves.value)
    return (
      <div class="latest missed">
        <Button
          tone="quiet"
          icon={play}
          onClick={() => showMissed(code, Math.max(missed.after, started_at ?? 0))}
        >
          {t("catchUp")}
        </Button>
        <Button tone="quiet" icon={cross} label={t("skipMissed")} onClick={() => readMarker.forgetMissed()} />
      </div>
    );
  return (
    <LatestLine version={entry?.version} line={entry && linesOf(entry, seats, scene)[0]} onOpen={onOpen} />
  );
}

type LineProps = { version?: number; line?: LogLine; onOpen(): void };

export function LatestLine({ version, line, onOpen }: LineProps) {
  return (
    <button type="button" class="latest" onClick={onOpen}>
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
