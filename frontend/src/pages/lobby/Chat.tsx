import speech from "icon:lucide/message-circle";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CallForm } from "../../table/call/Call";
import { Log } from "../../table/log/Log";
import { UnreadBadge } from "../../table/log/UnreadBadge";
import type { Session } from "../../table/session";
import { Button } from "../../ui/controls/Button";
import { Section } from "../../ui/Section";
import { t } from "./texts/en.ftl";

/** The lobby's chat. While it is scrolled out of sight, a button counts new messages and scrolls to it. */
export function Chat({ session }: { session: Session }) {
  const { readMarker } = session;
  const inSight = useSignal(false);
  const lines = () => document.getElementById("log") as HTMLElement;
  useEffect(() => {
    const note = (changes: IntersectionObserverEntry[]) =>
      (inSight.value = changes.at(-1)?.isIntersecting ?? false);
    const observer = new IntersectionObserver(note, { threshold: 0.9 });
    observer.observe(lines());
    return () => observer.disconnect();
  }, []);
  useSignalEffect(() => {
    if (inSight.value) readMarker.readChat();
  });

  function show() {
    lines().focus({ preventScroll: true });
    lines().scrollIntoView({ block: "center" });
  }

  const unread = readMarker.unreadChat.value;
  return (
    <Section title={t("chat")} class="panel lobby-chat">
      <Log session={session} />
      {session.state.value.you.seat !== null && <CallForm session={session} />}
      {unread > 0 && (
        <Button class="lobby-unread" icon={speech} onClick={show}>
          {t("chat")}
          <UnreadBadge count={unread} />
        </Button>
      )}
    </Section>
  );
}
