import laurels from "icon:game-icons/laurels";
import map from "icon:lucide/map";
import { underFreeName } from "../../identity/me";
import { api } from "../../net/api";
import { navigate } from "../../router";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import type { Sitting } from "../sitting";
import { t } from "./texts";

type Props = { sitting: Sitting; resultOpen: boolean; onToggle(): void };

export function EndControls({ sitting, resultOpen, onToggle }: Props) {
  const { table, you } = sitting.state.value;
  const { busy, attempt } = useAttempt();
  const otherView = resultOpen ? t().finalBoard : t().result;
  const rematch = () =>
    underFreeName(async () => navigate(`t/${(await api.rematch(table.code)).state.table.code}`));
  return (
    <>
      <Button icon={resultOpen ? map : laurels} label={otherView} onClick={onToggle}>
        <span class="ending-word">{otherView}</span>
      </Button>
      {you.seat !== null && (
        <Button tone="primary" disabled={busy} onClick={() => attempt(rematch)}>
          {table.rematch ? t().joinRematch : t().rematch}
        </Button>
      )}
      {you.seat === null && table.rematch && (
        <Link to={`t/${table.rematch}`} class="button primary">
          {t().watchRematch}
        </Link>
      )}
    </>
  );
}
