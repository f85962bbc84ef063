import { underFreeName } from "../../identity/me";
import { api } from "../../net/api";
import type { TableView } from "../../net/types.gen";
import { navigate } from "../../router";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { t } from "./texts/en.ftl";

/** Creates the table for a rematch, or joins it if it exists. */
export function RematchButton({ table }: { table: TableView }) {
  const { busy, attempt } = useAttempt();
  const rematch = () =>
    underFreeName(async () => navigate(`t/${(await api.rematch(table)).state.table.code}`));
  return (
    <Button tone="primary" disabled={busy} onClick={() => attempt(rematch)}>
      {table.rematch ? t("joinRematch") : t("rematch")}
    </Button>
  );
}
