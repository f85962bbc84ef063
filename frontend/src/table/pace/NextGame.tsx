import arrow from "icon:lucide/arrow-right";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showOnAppIcon } from "../../alerts/badge";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import { onWaking } from "../../net/socket/waking";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { isMyTurn, type Session } from "../session";
import { t } from "./texts/en.ftl";

/** Bots and plans often hand the turn straight back, and then nothing needs asking. */
const SETTLE_MS = 400;

/** While the viewer waits here, a link to the table that has waited longest for them. */
export function NextGame({ session: { state } }: { session: Session }) {
  const { table, you } = state.value;
  const isWaiting = you.seat !== null && !isMyTurn(state.value);
  const elsewhere = useSignal<string[]>([]);
  useEffect(() => {
    elsewhere.value = [];
    if (!isWaiting) return;
    let isCurrent = true;
    const look = () =>
      api.waitingTables().then(({ tables }) => {
        showOnAppIcon(tables.length);
        if (isCurrent) elsewhere.value = tables.filter((code) => code !== table.code);
      }, problemOf);
    const [timer, stop] = [setTimeout(look, SETTLE_MS), onWaking(look)];
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      stop();
    };
  }, [isWaiting]);

  const [next] = elsewhere.value;
  if (!next || !isWaiting) return null;
  return (
    <Link
      to={`t/${next}`}
      class="button primary next-game"
      label={t("nextGameOf", { n: elsewhere.value.length })}
    >
      <span>{t("nextGame")}</span>
      <Icon art={arrow} />
    </Link>
  );
}
