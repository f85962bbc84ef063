/** The tab that lists a club's members, and holds its name and the way out. */

import { useSignal } from "@preact/signals";
import { Webhook } from "../../../alerts/channels/Webhook";
import { myId } from "../../../identity/me";
import { navigate } from "../../../router";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import { LineForm } from "../../../ui/controls/LineForm";
import { SearchField } from "../../../ui/controls/SearchField";
import { toast } from "../../../ui/feedback/Toast";
import { Item, Items } from "../../../ui/Items";
import { Section } from "../../../ui/Section";
import { MemberLink } from "../MemberLink";
import type { InClub } from "../open-club";
import { t as clubTexts } from "../texts/en.ftl";
import { OnlineMark } from "./choices";
import { t } from "./texts/en.ftl";

const FEW = 15;

export function Members({ open }: InClub) {
  const { club, api, change } = open;
  const text = useSignal("");
  const shown = club.members
    .filter(({ name }) => name.toLowerCase().includes(text.value.trim().toLowerCase()))
    .sort((a, b) => Number(b.is_online) - Number(a.is_online) || a.name.localeCompare(b.name));
  const rename = (name: string) => change(api.rename(name)).then(() => toast(t("saved")));
  return (
    <div class="club-columns">
      <Section title={clubTexts("tab-members")} class="panel">
        {club.members.length > FEW && <SearchField label={t("find")} text={text} />}
        <Items>
          {shown.map((member) => (
            <Item
              key={member.id}
              title={
                <>
                  <MemberLink club={club} id={member.id} />
                  {member.is_organiser && <span class="badge">{t("organiser")}</span>}
                </>
              }
            >
              <OnlineMark member={member} />
            </Item>
          ))}
        </Items>
      </Section>
      <div class="stack">
        {club.is_organiser && <Webhook club={club.id} />}
        <Section title={t("theClub")} class="panel">
          {club.is_organiser && (
            <LineForm
              key={club.name}
              label={clubTexts("clubName")}
              action={t("rename")}
              tone="plain"
              initial={club.name}
              onSubmit={rename}
            />
          )}
          <Leave open={open} />
        </Section>
      </div>
    </div>
  );
}

function Leave({ open: { club, api } }: InClub) {
  const others = club.members.filter(({ id }) => id !== myId.value);
  const heir = others.some(({ is_organiser }) => is_organiser) ? undefined : others[0];
  const text = (
    <>
      <p>{others.length > 0 ? t("leaveMeans") : t("leaveDeletes")}</p>
      {heir && <p>{t("passesTo", { who: <bdi>{heir.name}</bdi> })}</p>}
    </>
  );
  return (
    <ConfirmButton
      question={{ title: t("leaveTitle", { club: <bdi>{club.name}</bdi> }), text, action: t("leave") }}
      onConfirm={() => api.remove(myId.value ?? "").then(() => navigate(""))}
    >
      {t("leave")}
    </ConfirmButton>
  );
}
