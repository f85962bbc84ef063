import type { TableView } from "../../net/types.gen";
import { t } from "../texts/en.ftl";

/** Names the table's component set, unless it is the standard one. */
export function ComponentSetNote({ table }: { table: TableView }) {
  if (table.component_set === "standard") return null;
  return (
    <p class="hint">
      {t("ownComponents")}{" "}
      <strong>
        <bdi>{table.component_set}</bdi>
      </strong>
    </p>
  );
}
