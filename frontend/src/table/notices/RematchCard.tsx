import gladius from "icon:game-icons/gladius";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import { Link } from "../../ui/controls/Link";
import { RematchButton } from "../end/RematchButton";
import { t as endTexts } from "../end/texts/en.ftl";
import { describeTableEvent } from "../log/table-events";
import type { Session } from "../session";
import { Card } from "./Card";
import { t } from "./texts/en.ftl";

function useHasBegun(code: string | null): boolean {
  const begun = useSignal<string | null>(null);
  useEffect(() => {
    if (code) api.table(code).then(({ state }) => (begun.value = state.game ? code : null), problemOf);
  }, [code]);
  return begun.value === code;
}

/** Says that someone has asked for a rematch, and leads to its table. */
export function RematchCard({ session }: { session: Session }) {
  const { table, you } = session.state.value;
  if (useHasBegun(table.rematch))
    return (
      <Card icon={gladius} title={t("rematchAsked")}>
        <Link to={`t/${table.rematch}`} class="button plain">
          {t("toRematch")}
        </Link>
      </Card>
    );
  const asked = session.feed.log.entries.value
    .flatMap(({ events }) => events)
    .findLast(({ type }) => type === "rematch");
  const title = asked ? describeTableEvent(asked, table.seats).text : t("rematchAsked");
  return (
    <Card icon={gladius} title={title} detail={t("rematchStarts")} asking={you.seat !== null}>
      {you.seat === null ? (
        <Link to={`t/${table.rematch}`} class="button primary">
          {endTexts("watchRematch")}
        </Link>
      ) : (
        <RematchButton table={table} />
      )}
    </Card>
  );
}
