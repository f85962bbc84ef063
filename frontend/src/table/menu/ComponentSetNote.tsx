import { translated } from "../../i18n/language";
import type { TableView } from "../../net/types.gen";

const t = translated({
  en: { own: "This table plays with its own components:" },
  de: { own: "Dieser Tisch spielt mit eigenem Spielmaterial:" },
});

export function ComponentSetNote({ table }: { table: TableView }) {
  if (table.component_set === "standard") return null;
  return (
    <p class="hint">
      {t().own}{" "}
      <strong>
        <bdi>{table.component_set}</bdi>
      </strong>
    </p>
  );
}
