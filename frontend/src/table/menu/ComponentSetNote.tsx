import type { TableView } from "../../net/types.gen";
import { t } from "../texts/en.ftl";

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
