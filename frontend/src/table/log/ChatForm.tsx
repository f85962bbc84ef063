import send from "icon:lucide/send-horizontal";
import { useSignal } from "@preact/signals";
import { problemText } from "../../i18n/problems";
import { ensureName, myId } from "../../identity/me";
import { problemOf } from "../../net/refusal";
import type { State } from "../../net/types.gen";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import type { Sitting } from "../sitting";
import { t } from "./texts";

/** Far more than the server takes, so that it can say so, and too little for it to close the socket. */
const LONGEST_DRAFT = 5000;

function isSilenced({ table, you }: State): boolean {
  const named = [...table.muted, ...table.removed].some(({ id }) => id === myId.value);
  return you.seat === null && (table.spectators_muted || named);
}

export function ChatForm({ sitting, onSent }: { sitting: Sitting; onSent(): void }) {
  const draft = useSignal("");
  const silenced = isSilenced(sitting.state.value);

  async function submit(event: Event) {
    event.preventDefault();
    const text = draft.value;
    if (text.trim() === "" || !(await ensureName())) return;
    draft.value = "";
    try {
      await sitting.feed.send({ type: "chat", text });
      onSent();
    } catch (error) {
      toast(problemText(problemOf(error)));
      draft.value ||= text;
    }
  }

  return (
    <form class="chat-form field-row" onSubmit={submit}>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        maxLength={LONGEST_DRAFT}
        enterkeyhint="send"
        aria-label={t().message}
        placeholder={silenced ? t().silenced : t().placeholder}
        disabled={silenced}
        value={draft.value}
        onInput={(event) => (draft.value = event.currentTarget.value)}
      />
      <Button type="submit" icon={send} label={t().send} disabled={silenced} />
    </form>
  );
}
