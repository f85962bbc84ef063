import { underFreeName } from "../../identity/me";
import { api } from "../../net/api";
import type { TableView } from "../../net/types.gen";
import { navigate } from "../../router";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";

/** Creates the table for a rematch, or joins it if it exists. */
export function goToRematch(table: TableView, game?: string): Promise<void> {
  return underFreeName(async () => navigate(`t/${(await api.rematch(table, game)).state.table.code}`));
}

export function RematchButton({ table, children }: { table: TableView; children: string }) {
  const { busy, attempt } = useAttempt();
  return (
    <Button tone="primary" disabled={busy} onClick={() => attempt(() => goToRematch(table))}>
      {children}
    </Button>
  );
}
