import check from "icon:lucide/check";
import { useSignal } from "@preact/signals";
import { api } from "../../net/api";
import { invitationChanges } from "../../net/news";
import type { Invitee, TableView } from "../../net/types.gen";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { SearchField } from "../../ui/controls/SearchField";
import { useFetched } from "../../ui/fetched";
import { Item, Items } from "../../ui/Items";
import { t } from "./texts/en.ftl";

const SHOWN = 6;

/** Lists the people whom the player knows, each with a button that invites them. It is empty for a newcomer. */
export function InviteByName({ table }: { table: TableView }) {
  const text = useSignal("");
  const seated = table.seats.map(({ player }) => player).join();
  const { answer: known, refresh } = useFetched(
    () => api.invitees(table.code, text.value),
    [text.value, seated, invitationChanges.value],
  );
  const hasMany = useSignal(false);
  if (known && known.length > SHOWN) hasMany.value = true;
  if (!known || (known.length === 0 && !hasMany.value)) return null;
  return (
    <div>
      <h3 class="lobby-by-name">{t("byName")}</h3>
      {hasMany.value && <SearchField label={t("findFriend")} text={text} />}
      <Items label={t("byName")}>
        {known.slice(0, SHOWN).map((person) => (
          <Friend
            key={person.id}
            person={person}
            invite={() => api.invite(table.code, person.id).then(refresh)}
          />
        ))}
      </Items>
      {known.length === 0 && <p class="hint">{t("noFriend")}</p>}
    </div>
  );
}

function Friend({ person, invite }: { person: Invitee; invite(): Promise<void> }) {
  const { busy, attempt } = useAttempt();
  const { name, is_online, is_invited, has_declined } = person;
  return (
    <Item title={<bdi>{name}</bdi>} detail={has_declined ? t("hasDeclined") : is_online && t("isOnline")}>
      <Button
        icon={is_invited ? check : undefined}
        label={is_invited ? t("invitedWho", { name }) : t("inviteWho", { name })}
        disabled={is_invited}
        aria-busy={busy}
        onClick={() => attempt(invite)}
      >
        {is_invited ? t("invited") : t("invite")}
      </Button>
    </Item>
  );
}
