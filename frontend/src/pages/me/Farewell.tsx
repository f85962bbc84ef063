import { forgetPush } from "../../alerts/push";
import { translated } from "../../i18n/language";
import { become } from "../../identity/me";
import { api } from "../../net/api";
import { navigate } from "../../router";
import { forgetAll } from "../../storage/storage";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { toast } from "../../ui/feedback/Toast";
import { Section } from "../../ui/Section";

const t = translated({
  en: {
    title: "Leave for good",
    hint: "Erases your name and all that you wrote from this server. Your friends keep their games.",
    start: "Delete my identity",
    question: (name: string) => (
      <>
        Delete the identity of <bdi>{name}</bdi>?
      </>
    ),
    erasedTitle: "Erased",
    erased: [
      "Your name, your chat lines and your history",
      "Promises that you wrote in your own words in Quo Vadis?",
      "The games that you imported",
      "Your sign-ins on every device, your personal link and your notifications",
      "What this browser has stored",
    ],
    staysTitle: "Stays",
    stays: [
      "Your seats, as “Anonymous”. A bot finishes your running games",
      "Your moves",
      "Records that someone has already exported, with your name",
    ],
    final: "This cannot be undone.",
    confirm: "Delete for good",
    done: "Your identity has been deleted. Vale!",
  },
  de: {
    title: "Für immer gehen",
    hint: "Löscht deinen Namen und alles, was du geschrieben hast, von diesem Server. Die anderen behalten ihre Partien.",
    start: "Meine Identität löschen",
    question: (name) => (
      <>
        Die Identität von <bdi>{name}</bdi> löschen?
      </>
    ),
    erasedTitle: "Gelöscht wird",
    erased: [
      "Dein Name, deine Chatnachrichten und deine Chronik",
      "Versprechen, die du in Quo Vadis? in eigenen Worten gegeben hast",
      "Die Partien, die du importiert hast",
      "Deine Anmeldungen auf allen Geräten, dein persönlicher Link und deine Benachrichtigungen",
      "Was dieser Browser gespeichert hat",
    ],
    staysTitle: "Es bleiben",
    stays: [
      "Deine Plätze, als „Anonym“. Ein Bot spielt deine laufenden Partien zu Ende",
      "Deine Züge",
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
  become(null);
  forgetAll();
  navigate("", { replace: true });
  toast(t().done);
}

/** Deleting one's identity. */
export function Farewell({ name }: { name: string }) {
  const text = (
    <>
      <p class="warning">{t().final}</p>
      <div class="prose farewell">
        <Consequences title={t().erasedTitle} items={t().erased} />
        <Consequences title={t().staysTitle} items={t().stays} />
      </div>
    </>
  );
  return (
    <Section title={t().title} class="panel">
      <p class="hint">{t().hint}</p>
      <div class="row">
        <ConfirmButton
          class="farewell-start"
          question={{ title: t().question(name), text, action: t().confirm }}
          onConfirm={deleteIdentity}
        >
          {t().start}
        </ConfirmButton>
      </div>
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
