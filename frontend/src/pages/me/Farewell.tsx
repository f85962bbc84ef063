import { useSignal } from "@preact/signals";
import { forgetPush } from "../../alerts/push";
import { translated } from "../../i18n/language";
import { me } from "../../identity/me";
import { api } from "../../net/api";
import { navigate } from "../../router";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Section } from "../../ui/Section";
import { forgetAll } from "../../ui/storage";
import { toast } from "../../ui/Toast";
import { t as uiTexts } from "../../ui/texts";

const t = translated({
  en: {
    title: "Leave for good",
    hint: "Erases your name and your chat from this server. Your friends keep their games.",
    start: "Delete my identity",
    question: "Delete your identity?",
    erasedTitle: "Erased",
    erased: [
      "Your name, your chat lines and your history",
      "Your sign-ins on every device, your personal link and your notifications",
      "What this browser has stored",
    ],
    staysTitle: "Stays",
    stays: [
      "Your seats, as “Anonymous”. A bot finishes your running games",
      "Your moves, including promises that you wrote in Quo Vadis?",
      "Records that someone has already exported, with your name",
    ],
    final: "This cannot be undone.",
    confirm: "Delete for good",
    done: "Your identity has been deleted. Vale!",
  },
  de: {
    title: "Für immer gehen",
    hint: "Löscht deinen Namen und deinen Chat von diesem Server. Die anderen behalten ihre Partien.",
    start: "Meine Identität löschen",
    question: "Deine Identität löschen?",
    erasedTitle: "Gelöscht wird",
    erased: [
      "Dein Name, deine Chatnachrichten und deine Chronik",
      "Deine Anmeldungen auf allen Geräten, dein persönlicher Link und deine Benachrichtigungen",
      "Was dieser Browser gespeichert hat",
    ],
    staysTitle: "Es bleiben",
    stays: [
      "Deine Plätze, als „Anonym“. Ein Bot spielt deine laufenden Partien zu Ende",
      "Deine Züge, auch Versprechen, die du in Quo Vadis? geschrieben hast",
      "Aufzeichnungen, die schon jemand exportiert hat, mit deinem Namen",
    ],
    final: "Das lässt sich nicht rückgängig machen.",
    confirm: "Endgültig löschen",
    done: "Deine Identität wurde gelöscht. Vale!",
  },
});

async function deleteIdentity(): Promise<void> {
  await api.deleteMe();
  await forgetPush();
  me.value = null;
  forgetAll();
  navigate("", { replace: true });
  toast(t().done);
}

/** Deleting one's identity. */
export function Farewell() {
  const asking = useSignal(false);
  const close = () => (asking.value = false);
  const { busy, attempt } = useAttempt();
  return (
    <Section title={t().title} class="panel">
      <p class="hint">{t().hint}</p>
      <div class="row">
        <Button class="farewell-start" onClick={() => (asking.value = true)}>
          {t().start}
        </Button>
      </div>
      {asking.value && (
        <Dialog title={t().question} onClose={close}>
          <div class="stack">
            <div class="prose farewell">
              <Consequences title={t().erasedTitle} items={t().erased} />
              <Consequences title={t().staysTitle} items={t().stays} />
            </div>
            <p class="warning">{t().final}</p>
            <div class="row">
              <Button tone="primary" disabled={busy} onClick={() => attempt(deleteIdentity)}>
                {t().confirm}
              </Button>
              <Button onClick={close}>{uiTexts().cancel}</Button>
            </div>
          </div>
        </Dialog>
      )}
    </Section>
  );
}

function Consequences({ title, items }: { title: string; items: string[] }) {
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </>
  );
}
