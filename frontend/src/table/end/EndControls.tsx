import laurels from "icon:game-icons/laurels";
import map from "icon:lucide/map";
import { Button } from "../../ui/controls/Button";
import { ReplayButton } from "../replay/ReplayButton";
import { canAskForRematch, type Session } from "../session";
import { RematchButton } from "./RematchButton";
import { t } from "./texts/en.ftl";

type Props = { session: Session; resultOpen: boolean; onToggle(): void };

/** The top line's buttons after the game: result or final board, replay, and rematch. */
export function EndControls({ session, resultOpen, onToggle }: Props) {
  const { table } = session.state.value;
  const otherView = resultOpen ? t("finalBoard") : t("result");
  return (
    <>
      <Button icon={resultOpen ? map : laurels} label={otherView} onClick={onToggle}>
        <span class="ending-word">{otherView}</span>
      </Button>
      <ReplayButton code={table.code} wordClass="ending-word" />
      {canAskForRematch(session) && <RematchButton table={table}>{t("rematch")}</RematchButton>}
    </>
  );
}
