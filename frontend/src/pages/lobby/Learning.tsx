/** For a newcomer in the lobby: turns the guide on for this game, and shows its first lessons meanwhile. */

import left from "icon:lucide/chevron-left";
import right from "icon:lucide/chevron-right";
import { useSignal } from "@preact/signals";
import { usePart } from "../../shell/lazy-loading";
import type { Course } from "../../table/lessons/course";
import { isGuided, loadProgress, saveProgress } from "../../table/lessons/progress";
import { t as guideTexts } from "../../table/lessons/texts/en.ftl";
import type { Session } from "../../table/session";
import { Button } from "../../ui/controls/Button";
import { Switch } from "../../ui/controls/Switch";
import { repeatable } from "../../ui/taps/meaning";
import { t } from "./texts/en.ftl";

export function Learning({ session, load }: { session: Session; load(): Promise<Course> }) {
  const { code } = session.state.value.table;
  const isOn = useSignal(isGuided(code));
  const { part: course } = usePart(load, isOn.value);
  function choose(on: boolean) {
    saveProgress(code, { ...loadProgress(code), skipped: !on });
    isOn.value = on;
  }
  return (
    <div class="lobby-learning panel stack">
      <Switch label={t("guideMe")} hint={t("guideMeHint")} checked={isOn.value} onChange={choose} />
      {isOn.value && course && <Lessons session={session} course={course} />}
    </div>
  );
}

function Lessons({ session, course }: { session: Session; course: Course }) {
  const at = useSignal(0);
  const words = course.words(session.state.value);
  const lessons = course.steps
    .filter(({ until }) => !until)
    .flatMap(({ id }) => (words[id] ? [words[id]] : []));
  const [title, text] = lessons[at.value] ?? [];
  const turn = (by: number) => () => (at.value = (at.value + by + lessons.length) % lessons.length);
  return (
    <>
      <p class="lobby-lesson" aria-live="polite">
        <b>{title}</b>
        {text}
      </p>
      <div class="row">
        <Button icon={left} label={guideTexts("back")} onClick={turn(-1)} {...repeatable} />
        <span class="hint">{guideTexts("step", { step: at.value + 1, of: lessons.length })}</span>
        <Button icon={right} label={guideTexts("next")} onClick={turn(1)} {...repeatable} />
      </div>
    </>
  );
}
