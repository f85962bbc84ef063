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

/** The game's lessons, if it has any and the viewer has a seat. */
export function lessonsAt({ entry, state }: Session) {
  return state.value.you.seat !== null && entry.lessons;
}

const loadGuide = () => import("./Guide");

export function LazyGuide(props: GuideProps) {
  const lessons = wantsGuide(props.session.state.value.table.code) && lessonsAt(props.session);
  const request = guideRequest.value;
  const guide = useSignal<ComponentChildren>(null);
  useEffect(() => {
    if (!lessons) return;
    void Promise.all([loadPart(loadGuide), loadPart(lessons.load)]).then(([part, course]) => {
      if (part && course) guide.value = <part.Guide key={request} {...props} course={course} />;
      else toast(`${t("guideNotLoaded")} ${t("notLoadedHint")}`);
    });
  }, [lessons, request]);
  return <>{lessons && guide.value}</>;
}
