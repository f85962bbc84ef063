import check from "icon:lucide/check";
import { Icon } from "../../../ui/Icon";
import { Chips } from "../pieces";
import { t } from "../texts";
import type { Prospect } from "../types";

/** Whether the viewer could play a card, and if not, what is in the way. */
export function Status({ prospect }: { prospect: Prospect | undefined }) {
  return (
    <span class="pr-status" data-prospect={prospect?.type}>
      {prospect?.type === "ready" && (
        <>
          <Icon art={check} size="1em" /> {t().ready}
        </>
      )}
      {prospect?.type === "barred" && t().bars[prospect.reason]}
      {prospect?.type === "short" && (
        <>
          <span class={Object.keys(prospect.missing).length > 2 ? "visually-hidden" : ""}>{t().missing}</span>
          <Chips of={prospect.missing} />
          {prospect.any_materials > 0 && t().anyMaterials(prospect.any_materials)}
        </>
      )}
    </span>
  );
}
