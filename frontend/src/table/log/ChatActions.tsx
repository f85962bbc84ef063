/** What can be done about a line of chat: the host deletes it, and anyone blocks its author. */

import dots from "icon:lucide/ellipsis";
import trash from "icon:lucide/trash";
import { excerpt } from "../../i18n/format";
import { BlockButton } from "../../identity/BlockButton";
import { isBlocked } from "../../identity/blocked";
import { myId } from "../../identity/me";
import type { LoggedEvent } from "../../net/feed/entries";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { iAmHost, type Session } from "../session";
import { t } from "./texts/en.ftl";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Only the latest line's button is a tab stop. The arrow keys lead to the others. */
function followArrows(event: KeyboardEvent): void {
  const own = event.currentTarget as HTMLElement;
  const all = [...(own.closest("[role=log]")?.querySelectorAll<HTMLElement>(".log-actions") ?? [])];
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  all[all.indexOf(own) + step]?.focus();
}

export function ChatActionsButton({
  line,
  isLatest,
  onClick,
}: {
  line: LoggedEvent;
  isLatest: boolean;
  onClick(): void;
}) {
  const text = isBlocked(line.player) ? t("blockedChat") : excerpt(line.text ?? "");
  return (
    <Button
      tone="quiet"
      class="log-actions"
      icon={dots}
      label={t("aboutLine", { name: line.name ?? "", text })}
      aria-haspopup="dialog"
      tabIndex={isLatest ? 0 : -1}
      onKeyDown={followArrows}
      onClick={onClick}
    />
  );
}

export function ChatActions({
  session,
  line,
  onClose,
}: {
  session: Session;
  line: LoggedEvent;
  onClose(): void;
}) {
  const { busy, attempt } = useAttempt();
  const { player, name = "", text, version } = line;
  const remove = () => attempt(() => session.feed.send({ type: "delete_chat", line: version }).then(onClose));
  return (
    <Dialog title={t("lineOf", { name })} onClose={onClose}>
      <div class="stack">
        <p class="as-typed">
          <bdi>{text}</bdi>
        </p>
        <div class="row">
          {iAmHost(session.state.value.table) && (
            <Button icon={trash} aria-busy={busy} onClick={remove}>
              {t("deleteLine")}
            </Button>
          )}
          {player && player !== myId.value && <BlockButton person={{ id: player, name }} onDone={onClose} />}
        </div>
      </div>
    </Dialog>
  );
}
