/** Loads the guide and the game's lessons at a table where the viewer has asked for them. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { loadPart } from "../../shell/lazy-loading";
import { t } from "../../shell/texts/en.ftl";
import { toast } from "../../ui/feedback/Toast";
import type { Session } from "../session";
import type { GuideProps } from "./Guide";
import { guideRequest, wantsGuide } from "./progress";

/**
 * The game's lessons, if this table can have them. The guide holds up the game, so that needs bots as the only
 * rivals, and no clock.
 */
export function lessonsAt({ entry, state }: Session) {
  const { table, you } = state.value;
  const alone = you.seat !== null && table.seats.every(({ bot }, seat) => bot || seat === you.seat);
  return alone && table.pace.type === "none" && entry.lessons;
}

const loadGuide = () => import("./Guide");

export function LazyGuide(props: GuideProps) {
  const lessons = wantsGuide(props.session.state.value.table.code) && lessonsAt(props.session);
  const call = guideRequest.value;
  const guide = useSignal<ComponentChildren>(null);
  useEffect(() => {
    if (!lessons) return;
    void Promise.all([loadPart(loadGuide), loadPart(lessons.load)]).then(([part, course]) => {
      if (part && course) guide.value = <part.Guide key={call} {...props} course={course} />;
      else toast(`${t("guideNotLoaded")} ${t("notLoadedHint")}`);
    });
  }, [lessons, call]);
  return <>{lessons && guide.value}</>;
}
