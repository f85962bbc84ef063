/** A club's chat, with the latest line at the bottom. */

import send from "icon:lucide/send-horizontal";
import trash from "icon:lucide/trash";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { dateAndTime, excerpt, labelled, timeAgo } from "../../../i18n/format";
import { isBlocked } from "../../../identity/blocked";
import { myId } from "../../../identity/me";
import type { ClubChatPage, ClubLine } from "../../../net/types.gen";
import { type Draft, Drafts } from "../../../storage/drafts";
import { isText } from "../../../storage/shape";
import { useAttempt } from "../../../ui/controls/attempt";
import { Button } from "../../../ui/controls/Button";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import { useAnnounced } from "../../../ui/feedback/announced";
import { WhenFetched } from "../../../ui/feedback/Notice";
import { useFetched } from "../../../ui/fetched";
import { More } from "../../../ui/Pages";
import { Section } from "../../../ui/Section";
import { TypedText } from "../../../ui/TypedText";
import type { InClub } from "../open-club";
import { t } from "./texts/en.ftl";

export function Chat({ open }: InClub) {
  const latest = useFetched(() => open.api.chat(null), [open.revision]);
  const draft = useChatDraft(open.club.id);
  const { busy, attempt } = useAttempt();
  const lines = (page: ClubChatPage) =>
    page.lines.map((line) => <Line key={line.id} open={open} line={line} />);
  useNewLineAnnounced(latest.answer);

  async function say() {
    const text = draft.value;
    if (text.trim() === "") return;
    await open.api.say(text);
    if (draft.value.startsWith(text)) draft.value = draft.value.slice(text.length);
    await latest.refresh();
  }
  function submit(event: Event) {
    event.preventDefault();
    void attempt(say);
  }
  return (
    <Section title={t("chat")} class="panel">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="club-chat" tabIndex={0} aria-label={t("messages")}>
        <WhenFetched fetched={latest}>
          {(page) => (
            <>
              {page.lines.length === 0 && <p class="hint">{t("noMessages")}</p>}
              {lines(page)}
              {page.next && (
                <More fetchPage={open.api.chat} cursor={page.next} revision={open.revision}>
                  {lines}
                </More>
              )}
            </>
          )}
        </WhenFetched>
      </section>
      <form class="field-row" onSubmit={submit}>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          aria-label={t("message")}
          placeholder={t("message")}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <Button type="submit" icon={send} label={t("send")} aria-busy={busy} />
      </form>
    </Section>
  );
}

/** Not the lines that were there when the page opened. */
function useNewLineAnnounced(page: ClubChatPage | null): void {
  const line = page?.lines[0];
  const atFirst = useRef<string | null>(null);
  if (page) atFirst.current ??= line?.id ?? "";
  const isNews =
    line && line.id > (atFirst.current ?? "") && line.by.id !== myId.value && !isBlocked(line.by.id);
  useAnnounced(isNews ? labelled(line.by.name, line.text) : null, line?.id);
}

function Line({ open, line: { id, by, text, at } }: InClub & { line: ClubLine }) {
  const shown = isBlocked(by.id) ? t("blockedLine") : text;
  return (
    <article class="club-line">
      <p>
        <bdi class="label">{by.name}</bdi>{" "}
        <time class="hint" title={dateAndTime(at)}>
          {timeAgo(at)}
        </time>
        <TypedText class="club-line-text as-typed" text={shown} />
      </p>
      {(open.club.is_organiser || by.id === myId.value) && (
        <ConfirmButton
          tone="quiet"
          icon={trash}
          label={t("deleteLine", { text: excerpt(shown) })}
          question={{
            title: t("deleteTitle"),
            text: <bdi class="as-typed">{shown}</bdi>,
            action: t("delete"),
          }}
          onConfirm={() => open.change(open.api.deleteLine(id))}
        />
      )}
    </article>
  );
}

function useChatDraft(club: string): Draft<string> {
  const drafts = useMemo(() => new Drafts(`club-${club}`, myId), [club]);
  useEffect(() => () => drafts.close(), [drafts]);
  return useMemo(() => drafts.open("chat", { blank: "", shape: isText }), [drafts]);
}
