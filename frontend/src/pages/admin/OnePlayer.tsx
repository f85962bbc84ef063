/** The console's page about one player, with all that an admin can do about them. */

import { useSignal } from "@preact/signals";
import { myId } from "../../identity/me";
import type { PlayerDetails } from "../../net/types.gen";
import { navigate } from "../../router";
import { LocalWarning, publicUrl } from "../../shell/public-url";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { CopyField } from "../../ui/controls/CopyField";
import { LineForm } from "../../ui/controls/LineForm";
import { QrCode } from "../../ui/controls/QrCode";
import { WhenFetched } from "../../ui/feedback/Notice";
import { toast } from "../../ui/feedback/Toast";
import { useFetched } from "../../ui/fetched";
import { Section } from "../../ui/Section";
import { adminApi } from "./api";
import { ChatLines } from "./ChatLines";
import { Roles, summaryOf } from "./Players";
import { TableRows } from "./Tables";
import { t } from "./texts/en.ftl";

type Props = { player: PlayerDetails; onChanged(): Promise<void> };

function question(act: "recover" | "ban" | "promote" | "delete" | "deleteChat", name: string) {
  const who = <bdi>{name}</bdi>;
  return { title: t(`${act}-title`, { who }), text: <p>{t(`${act}-means`)}</p>, action: t(`${act}-action`) };
}

export function OnePlayer({ id }: { id: string }) {
  const fetched = useFetched(() => adminApi.player(id));
  const chat = useFetched(() => adminApi.chatOf(id));
  const refresh = async () => void (await Promise.all([fetched.refresh(), chat.refresh()]));
  return (
    <WhenFetched fetched={fetched}>
      {(player) => (
        <>
          <Actions player={player} onChanged={refresh} />
          {!player.is_banned && <Recovery player={player} />}
          <Section title={t("chat")} class="panel">
            <ChatLines fetched={{ ...chat, refresh }} by="table" />
            {player.chat_lines > 0 && (
              <div class="row">
                <ConfirmButton
                  question={question("deleteChat", player.name)}
                  onConfirm={() => adminApi.deleteChatOf(id).then(refresh)}
                >
                  {t("deleteChat-action")}
                </ConfirmButton>
              </div>
            )}
          </Section>
          <Section title={t("tab-tables")} class="panel">
            <TableRows key={`${player.name} ${player.is_banned}`} text={id} status={null} />
          </Section>
        </>
      )}
    </WhenFetched>
  );
}

function Actions({ player, onChanged }: Props) {
  const { id, name, is_admin, is_banned } = player;
  async function rename(wanted: string) {
    await adminApi.rename(id, wanted).then(onChanged);
    toast(t("renamed"));
  }
  async function remove() {
    await adminApi.deletePlayer(id);
    navigate("admin?show=players", { replace: true });
    toast(t("deleted"));
  }
  return (
    <Section title={name} class="panel admin-subject">
      <div class="row">
        <Roles player={player} />
      </div>
      <p class="hint">{summaryOf(player)}</p>
      <LineForm label={t("newName")} action={t("rename")} initial={name} onSubmit={rename} />
      {id !== myId.value && (
        <div class="row">
          {!is_admin && (
            <ConfirmButton
              question={is_banned ? null : question("ban", name)}
              onConfirm={() => adminApi.setBanned(id, !is_banned).then(onChanged)}
            >
              {is_banned ? t("unban") : t("ban-action")}
            </ConfirmButton>
          )}
          {!is_banned && (
            <ConfirmButton
              question={is_admin ? null : question("promote", name)}
              onConfirm={() => adminApi.setAdmin(id, !is_admin).then(onChanged)}
            >
              {is_admin ? t("demote") : t("promote-action")}
            </ConfirmButton>
          )}
          <ConfirmButton question={question("delete", name)} onConfirm={remove}>
            {t("delete-action")}
          </ConfirmButton>
        </div>
      )}
    </Section>
  );
}

function Recovery({ player: { id, name } }: { player: PlayerDetails }) {
  const url = useSignal<string | null>(null);
  const issue = async () => (url.value = publicUrl(`link#${(await adminApi.recovery(id)).token}`));
  return (
    <Section title={t("recovery")} class="panel">
      <p class="hint">{t("recoveryHint")}</p>
      {url.value && (
        <>
          <QrCode text={url.value} />
          <CopyField key={url.value} label={t("recovery")} text={url.value} />
          <LocalWarning url={url.value} />
        </>
      )}
      <div class="row">
        <ConfirmButton question={question("recover", name)} onConfirm={issue}>
          {t("recover-action")}
        </ConfirmButton>
      </div>
    </Section>
  );
}
