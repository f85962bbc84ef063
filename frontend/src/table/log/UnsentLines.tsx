import again from "icon:lucide/rotate-cw";
import cross from "icon:lucide/x";
import { useEffect, useId } from "preact/hooks";
import type { Status } from "../../net/feed/kept-commands";
import { Button } from "../../ui/controls/Button";
import { useNoticeable } from "../../ui/delay";
import { announce } from "../../ui/feedback/Announcer";
import type { OwnChat } from "./chat";
import { t } from "./texts/en.ftl";

/** Lists the viewer's chat messages that the server has not accepted yet, between the log and the field. */
export function UnsentLines({ chat }: { chat: OwnChat }) {
  const lines = chat.unsent.all.value;
  if (!useNoticeable(lines.length > 0)) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <ul class="unsent-lines" tabIndex={0} aria-label={t("unsent")}>
      {lines.map(({ id, content, status }) => (
        <UnsentLine key={id} chat={chat} id={id} text={content} status={status} />
      ))}
    </ul>
  );
}

type LineProps = { chat: OwnChat; id: string; text: string; status: Status };

function UnsentLine({ chat, id, text, status }: LineProps) {
  const textId = useId();
  useEffect(() => announce(`${t(`status-${status}`)} ${text}`), [status]);
  return (
    <li data-status={status}>
      <p id={textId}>
        <small>{t(`status-${status}`)}</small> <bdi>{text}</bdi>
      </p>
      {status === "failed" && (
        <Button
          icon={again}
          label={t("sendAgain")}
          aria-describedby={textId}
          onClick={() => chat.send(text, id)}
        />
      )}
      {status !== "sending" && (
        <Button
          tone="quiet"
          icon={cross}
          label={t("discard")}
          aria-describedby={textId}
          onClick={() => chat.unsent.discard(id)}
        />
      )}
    </li>
  );
}
