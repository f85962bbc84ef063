import send from "icon:lucide/send-horizontal";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ensureName, myId } from "../../identity/me";
import type { State } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

/** Far more than the server accepts, so that it can explain the limit, but too little to make it close the socket. */
const LONGEST_DRAFT = 5000;

export function isSilenced({ table, you }: State): boolean {
  const named = [...table.muted, ...table.removed].some(({ id }) => id === myId.value);
  return you.seat === null && (table.spectators_muted || named);
}

/** The field in which a chat message is typed and sent. */
export function ChatForm({ session, onSent }: { session: Session; onSent(): void }) {
  const { chat } = session;
  const { draft } = chat;
  const silenced = isSilenced(session.state.value);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current;
    if (chat.interrupted) input?.focus();
    return () => (chat.interrupted = document.activeElement === input && draft.peek() !== "");
  }, []);

  async function submit(event: Event) {
    event.preventDefault();
    const text = draft.value;
    if (text.trim() === "" || !(await ensureName())) return;
    draft.value = "";
    if (await chat.send(text)) onSent();
  }

  return (
    <form class="chat-form field-row" onSubmit={submit}>
      <input
        ref={field}
        class="field"
        dir="auto"
        autocomplete="off"
        maxLength={LONGEST_DRAFT}
        enterkeyhint="send"
        aria-label={t("message")}
        placeholder={silenced ? t("silenced") : t("placeholder")}
        disabled={silenced}
        value={draft.value}
        onInput={(event) => (draft.value = event.currentTarget.value)}
      />
      <Button type="submit" icon={send} label={t("send")} disabled={silenced} />
    </form>
  );
}
