import history from "icon:lucide/rotate-ccw-clock";
import { Button } from "../../ui/Button";
import { t } from "../texts";
import { openReplay } from "./address";

type Props = { code: string; at?: number; wordClass?: string };

export function ReplayButton({ code, at, wordClass }: Props) {
  return (
    <Button icon={history} label={t().replay} onClick={() => openReplay(code, { at })}>
      <span class={wordClass}>{t().replay}</span>
    </Button>
  );
}
