import { api } from "../net/api";
import type { Person } from "../net/types.gen";
import { ConfirmButton } from "../ui/controls/ConfirmButton";
import { changingAccount } from "./account";
import { isBlocked } from "./blocked";
import { t } from "./texts/en.ftl";

/** Blocks someone from the player's tables, or lifts that. */
export function BlockButton({ person: { id, name }, onDone }: { person: Person; onDone?(): void }) {
  const blocked = isBlocked(id);
  const who = <bdi>{name}</bdi>;
  return (
    <ConfirmButton
      label={blocked ? t("unblockWho", { name }) : t("blockWho", { name })}
      question={
        blocked
          ? null
          : { title: t("blockTitle", { who }), text: <p>{t("blockMeans", { who })}</p>, action: t("block") }
      }
      onConfirm={() => changingAccount(blocked ? api.unblock(id) : api.block(id)).then(onDone)}
    >
      {blocked ? t("unblock") : t("block")}
    </ConfirmButton>
  );
}
