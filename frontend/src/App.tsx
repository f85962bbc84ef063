/** The root component: chooses the page for the address, and holds the dialogs and layers that all pages share. */

import { useSignal } from "@preact/signals";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { problemText } from "./i18n/problems";
import { SecureLayer } from "./identity/credentials/SecureOffer";
import { playerChanges, refusedFor } from "./identity/me";
import { NameDialog } from "./identity/NameDialog";
import { PassphraseDialog } from "./identity/PassphraseDialog";
import { SignInLayer } from "./identity/sign-in/SignIn";
import { problemOf } from "./net/refusal";
import type { Problem } from "./net/types.gen";
import { HomePage } from "./pages/home/HomePage";
import { path } from "./router";
import { Crash, ErrorPage } from "./shell/ErrorPage";
import { lazyPage } from "./shell/Lazy";
import { loadServerInfo, server } from "./shell/server";
import { t } from "./shell/texts/en.ftl";
import { Announcer } from "./ui/feedback/Announcer";
import { Loading } from "./ui/feedback/Notice";
import { TipLayer } from "./ui/feedback/Tip";
import { ToastLayer } from "./ui/feedback/Toast";

const RETRY_MS = 3000;

const HistoryPage = lazyPage(async () => (await import("./pages/history/HistoryPage")).HistoryPage);
const AdminPage = lazyPage(async () => (await import("./pages/admin/AdminPage")).AdminPage);
const ClubsPage = lazyPage(async () => (await import("./pages/clubs/ClubsPage")).ClubsPage);
const ClubPage = lazyPage(async () => (await import("./pages/clubs/ClubPage")).ClubPage);
const BannedPage = lazyPage(async () => (await import("./pages/me/BannedPage")).BannedPage);
const LinkPage = lazyPage(async () => (await import("./pages/me/LinkPage")).LinkPage);
const UnsubscribePage = lazyPage(
  async () => (await import("./alerts/channels/UnsubscribePage")).UnsubscribePage,
);
const ExercisePage = lazyPage(async () => (await import("./practice/ExercisePage")).ExercisePage);
const MePage = lazyPage(async () => (await import("./pages/me/MePage")).MePage);

let tablePage: Promise<typeof import("./pages/TablePage")> | undefined;
const fetchTablePage = () => (tablePage ??= import("./pages/TablePage"));
const TablePage = lazyPage(async () => (await fetchTablePage()).TablePage);
// At a table's address, fetch its script without waiting for the server's info. The page reports a failure.
if (path.peek().startsWith("t/")) fetchTablePage().catch(() => {});

export function App() {
  const [crash] = useErrorBoundary((error) => reportError(error));
  if (crash) return <Crash />;
  return (
    <>
      <Announcer />
      {server.value ? <CurrentPage /> : <Connecting />}
      <NameDialog />
      <SignInLayer />
      <SecureLayer key={playerChanges.value} />
      <PassphraseDialog />
      <ToastLayer />
      <TipLayer />
    </>
  );
}

function Connecting() {
  const problem = useSignal<Problem | null>(null);
  useEffect(() => {
    const load = () =>
      loadServerInfo().catch((error) => {
        problem.value = problemOf(error);
        setTimeout(load, RETRY_MS);
      });
    void load();
  }, []);
  if (!problem.value) return <Loading />;
  return (
    <ErrorPage title={t("noServer")} text={problemText(problem.value)}>
      <p class="hint">{t("reconnecting")}</p>
    </ErrorPage>
  );
}

function CurrentPage() {
  const page = path.value.replace(/\/$/, "");
  // These are not remounted when the player changes, because they hold a token that is no longer in the address.
  if (page === "link") return <LinkPage />;
  if (page === "unsubscribe") return <UnsubscribePage />;
  if (refusedFor.value?.reason === "banned") return <BannedPage />;
  if (page === "admin") return <AdminPage />;
  return <PlayersPage key={playerChanges.value} page={page} />;
}

/** Remounted for each player, so that the previous one's hand, link, dialogs and unsent commands are gone. */
function PlayersPage({ page }: { page: string }) {
  const code = /^t\/([^/]+)$/.exec(page)?.[1];
  if (code) return <TablePage key={code} code={code} />;
  const [, finished, version] = /^t\/(\w+)\/retry\/(\d+)$/.exec(page) ?? [];
  if (finished && version) return <ExercisePage key={page} code={finished} version={version} />;
  const game = /^puzzles\/([\w-]+)$/.exec(page)?.[1];
  if (game) return <ExercisePage key={page} game={game} />;
  const club = /^clubs\/([0-9a-f]{16})$/.exec(page)?.[1];
  if (club) return <ClubPage key={club} id={club} />;
  if (page === "") return <HomePage />;
  if (page === "clubs") return <ClubsPage />;
  if (page === "me") return <MePage />;
  if (page === "history") return <HistoryPage />;
  return <ErrorPage title={t("notFound")} text={t("notFoundHint")} />;
}
