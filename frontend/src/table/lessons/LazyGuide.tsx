import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../shell/texts";
import { toast } from "../../ui/Toast";
import type { Play } from "../game";
import type { Advisor } from "../hints/advisor";
import type { Sitting } from "../sitting";
import { wantsGuide } from "./notebook";

export type GuideProps = { sitting: Sitting; play: Play; advisor: Advisor };

/** The guide makes the game wait for its reader, so it comes only to someone who plays bots without a clock. */
export function LazyGuide(props: GuideProps) {
  const { entry, state } = props.sitting;
  const { table, you } = state.value;
  const alone = you.seat !== null && table.seats.every(({ bot }, seat) => bot || seat === you.seat);
  const lessons = alone && table.pace.type === "none" && wantsGuide(table.code) && entry.lessons;
  const guide = useSignal<ComponentChildren>(null);
  useEffect(() => {
    if (!lessons) return;
    Promise.all([import("./Guide"), lessons.load()]).then(
      ([{ Guide }, course]) => (guide.value = <Guide {...props} course={course} />),
      () => toast(t().crashedHint),
    );
  }, [lessons]);
  return <>{lessons && guide.value}</>;
}
