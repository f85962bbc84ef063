import { localName } from "../../../i18n/anonymous";
import { joined } from "../../../i18n/format";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import type { InClub } from "../open-club";
import { t } from "./texts/en.ftl";

type Props = InClub & { table: string; who: string[]; isVoid?: boolean; isRunning?: boolean };

/** Voids a game, or counts it again. */
export function VoidButton({ open: { api, change }, table, who, isVoid, isRunning }: Props) {
  const names = joined(who.map(localName));
  const text = <p>{isRunning ? t("voidRunning") : t("voidMeans")}</p>;
  return (
    <ConfirmButton
      tone="quiet"
      class="club-void"
      label={isVoid ? t("countGameOf", { names }) : t("voidGameOf", { names })}
      question={
        isVoid ? null : { title: t("voidTitle", { names: <bdi>{names}</bdi> }), text, action: t("voidIt") }
      }
      onConfirm={() => change(api.setVoid(table, !isVoid))}
    >
      {isVoid ? t("countAgain") : t("voidIt")}
    </ConfirmButton>
  );
}
