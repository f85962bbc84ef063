import history from "icon:lucide/rotate-ccw-clock";
import { Button } from "../../ui/controls/Button";
import { t } from "../texts/en.ftl";
import { openReplay } from "./address";

type Props = { code: string; at?: number; wordClass?: string };

/** Opens the replay at version `at`, or at the start. */
export function ReplayButton({ code, at, wordClass }: Props) {
  function open({ currentTarget }: { currentTarget: HTMLElement }) {
    // The game stays while the replay loads, and a menu would cover what is said about that.
    currentTarget.closest("dialog")?.close();
    openReplay(code, { at });
  }
  return (
    <Button icon={history} label={t("replay")} onClick={open}>
      <span class={wordClass}>{t("replay")}</span>
    </Button>
  );
}
