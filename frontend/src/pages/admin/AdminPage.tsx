/** The page at /admin: the console for admins, and the way in for whoever opens the link from `ludi admin link`. */

import scroll from "icon:game-icons/scroll-unfurled";
import { account, changingAccount } from "../../identity/account";
import { useNews } from "../../identity/connect";
import { SecureOffer } from "../../identity/credentials/SecureOffer";
import { ensureName, me, playerChanges } from "../../identity/me";
import { useLinkToken } from "../../identity/sign-in/link-token";
import { query } from "../../router";
import { Page } from "../../shell/Page";
import { t as shellTexts } from "../../shell/texts/en.ftl";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Loading, Notice } from "../../ui/feedback/Notice";
import { useTitle } from "../../ui/feedback/title";
import { Tabs } from "../../ui/Tabs";
import { adminApi } from "./api";
import { Log } from "./Log";
import { OnePlayer } from "./OnePlayer";
import { Overview } from "./Overview";
import { Players } from "./Players";
import { OneTable, Tables } from "./Tables";
import { t } from "./texts/en.ftl";
import "./admin.css";

const TABS = { overview: Overview, players: Players, tables: Tables, log: Log };
type Tab = keyof typeof TABS;

export function AdminPage() {
  const token = useLinkToken().value;
  const isAdmin = account.value?.is_admin;
  if (isAdmin) return <Console key={playerChanges.value} />;
  return <Page>{me.value && !account.value ? <Loading /> : <WayIn token={token} />}</Page>;
}

function WayIn({ token }: { token: string }) {
  const { busy, attempt } = useAttempt();
  const claim = async () => (await ensureName()) && changingAccount(adminApi.claim(token));
  if (!token)
    return (
      <Notice icon={scroll} title={t("adminsOnly")}>
        <p>{t("adminsOnlyHint")}</p>
        <code>ludi admin link</code>
      </Notice>
    );
  return (
    <Notice icon={scroll} title={t("becomeTitle")}>
      <p>{me.value ? t("becomeAs", { name: me.value.name }) : t("becomeHint")}</p>
      <Button tone="primary" aria-busy={busy} onClick={() => attempt(claim)}>
        {t("become")}
      </Button>
    </Notice>
  );
}

function Console() {
  useTitle(shellTexts("admin"));
  useNews();
  const [player, table, shown] = ["player", "table", "show"].map((name) => query.value.get(name));
  const tabs = Object.keys(TABS) as Tab[];
  const tab = player ? "players" : table ? "tables" : (tabs.find((each) => each === shown) ?? "overview");
  const Content = TABS[tab];
  return (
    <Page banner={tab === "overview" && <SecureOffer isGoodMoment detail={t("secureHint")} />}>
      <div class="admin">
        <h1 tabIndex={-1}>{shellTexts("admin")}</h1>
        <Tabs
          label={shellTexts("admin")}
          tabs={tabs.map((each) => ({
            to: `admin?show=${each}`,
            name: t(`tab-${each}`),
            isCurrent: each === tab,
          }))}
        />
        {player ? (
          <OnePlayer key={player} id={encodeURIComponent(player)} />
        ) : table ? (
          <OneTable key={table} code={encodeURIComponent(table)} />
        ) : (
          <Content />
        )}
      </div>
    </Page>
  );
}
