/** The console's first tab: the server's health, the notice for everyone, and backups. */

import good from "icon:lucide/circle-check";
import bad from "icon:lucide/triangle-exclamation-point";
import type { ComponentChildren } from "preact";
import { fileSize, labelled, listOf, timeAgo } from "../../i18n/format";
import { serverNotice } from "../../net/news";
import type { ServerHealth } from "../../net/types.gen";
import { server } from "../../shell/server";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { LineForm } from "../../ui/controls/LineForm";
import { WhenFetched } from "../../ui/feedback/Notice";
import { toast } from "../../ui/feedback/Toast";
import { useFetched, usePolling } from "../../ui/fetched";
import { Icon } from "../../ui/Icon";
import { Item, Items } from "../../ui/Items";
import { Section } from "../../ui/Section";
import { adminApi } from "./api";
import { Backups } from "./Backups";
import { PlayerLink } from "./links";
import { t } from "./texts/en.ftl";

const REFRESH_MS = 15_000;

export function Overview() {
  const fetched = useFetched(adminApi.health);
  usePolling(fetched, REFRESH_MS);
  return (
    <WhenFetched fetched={fetched}>
      {(health) => (
        <>
          <Section title={t("health")} class="panel">
            <Figures health={health} />
            <Checks health={health} />
          </Section>
          <NoticeForEveryone />
          <Backups status={health.backups} onChanged={fetched.refresh} />
        </>
      )}
    </WhenFetched>
  );
}

function Figures({ health }: { health: ServerHealth }) {
  const figures = [
    [t("online"), health.online_count],
    [t("underWay"), health.games_under_way],
    [t("tab-players"), health.players],
    [t("tab-tables"), health.tables],
    [health.database, fileSize(health.database_size)],
    [t("version"), health.version],
  ];
  const online = health.online.map((person) => <PlayerLink key={person.id} person={person} />);
  return (
    <>
      <dl class="admin-figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt class="hint">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {online.length > 0 && <p>{t("onlineNow", { who: listOf(online) })}</p>}
    </>
  );
}

function Checks({ health: { findings, backups, push_failures } }: { health: ServerHealth }) {
  const lastBackup = backups.last_at ? t("lastBackup", { when: timeAgo(backups.last_at) }) : t("noBackup");
  const backupTrouble = backups.failure ?? (backups.every_hours === null ? t("noSchedule") : null);
  return (
    <Items>
      {findings.length === 0 && <Check isGood title={t("addressRight")} />}
      {findings.map(({ fault, value }) => (
        <Check key={fault} title={t(`fault-${fault}`, { value })} detail={t(`mend-${fault}`, { value })} />
      ))}
      <Check
        isGood={!backupTrouble}
        title={backups.failure ? t("backupFailed") : lastBackup}
        detail={backupTrouble}
      />
      {push_failures.length === 0 && (
        <Check isGood title={server.value?.push ? t("pushWorks") : t("pushOff")} />
      )}
      {push_failures.map(({ service, attempts, at, cause }) => (
        <Check
          key={service + at}
          title={t("pushFails", { service, n: attempts })}
          detail={labelled(timeAgo(at), cause)}
        />
      ))}
    </Items>
  );
}

function Check({
  isGood = false,
  title,
  detail,
}: {
  isGood?: boolean;
  title: string;
  detail?: ComponentChildren;
}) {
  const mark = (
    <Icon
      art={isGood ? good : bad}
      class={isGood ? "admin-good" : "admin-bad"}
      label={isGood ? t("good") : t("bad")}
    />
  );
  return (
    <Item
      title={
        <>
          {mark} {title}
        </>
      }
      detail={detail}
    />
  );
}

function NoticeForEveryone() {
  const notice = serverNotice.value;
  const { busy, attempt } = useAttempt();
  const putUp = (text: string) => adminApi.putUpNotice(text).then(() => toast(t("noticeIsUp")));
  return (
    <Section title={t("notice")} class="panel">
      <p class="hint">{t("noticeHint")}</p>
      <LineForm
        key={notice?.at}
        label={t("notice")}
        action={t("putUp")}
        initial={notice?.text}
        onSubmit={putUp}
      />
      {notice && (
        <div class="row">
          <Button aria-busy={busy} onClick={() => attempt(adminApi.takeDownNotice)}>
            {t("takeDown")}
          </Button>
        </div>
      )}
    </Section>
  );
}
