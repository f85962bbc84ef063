/** Whether the viewer can play a card, shown under it or said in words. */

import check from "icon:lucide/check";
import cross from "icon:lucide/x";
import { labelled } from "../../../i18n/format";
import { Icon } from "../../../ui/Icon";
import type { Face } from "../card-index";
import { inWords } from "../pieces/amounts";
import { Chips } from "../pieces/Chips";
import { t } from "../texts/en.ftl";
import type { Prospect } from "../types";
import { cardInWords } from "./effects";

/** Whether the viewer could play a card, and if not, what is in the way. `cardWithStatus` says it in words. */
export function Status({ prospect }: { prospect: Prospect | undefined }) {
  return (
    <span class="pr-status" data-prospect={prospect?.type} aria-hidden="true">
      {prospect?.type === "ready" && (
        <>
          <Icon art={check} size="1em" /> {t("ready")}
        </>
      )}
      {prospect?.type === "barred" && t(`bar-${prospect.reason}`)}
      {prospect?.type === "short" && (
        <>
          {Object.keys(prospect.missing).length > 2 ? (
            <Icon art={cross} size="1em" />
          ) : (
            <span>{t("missing")}</span>
          )}
          <Chips of={prospect.missing} />
          {prospect.any_materials > 0 && t("anyMaterials", { n: prospect.any_materials })}
        </>
      )}
    </span>
  );
}

/** A card read out, with its status straight after its name. */
export function cardWithStatus(face: Face, prospect: Prospect | undefined): string {
  switch (prospect?.type) {
    case "ready":
      return cardInWords(face, t("ready"));
    case "barred":
      return cardInWords(face, t(`bar-${prospect.reason}`));
    case "short":
      return cardInWords(
        face,
        labelled(
          t("missing"),
          prospect.any_materials
            ? t("anyMaterials", { n: prospect.any_materials })
            : inWords(prospect.missing),
        ),
      );
    default:
      return cardInWords(face);
  }
}
