import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { announce } from "../../ui/feedback/Announcer";
import { t as ui } from "../../ui/texts/en.ftl";
import { isMyTurn } from "../session";
import { type Course, FREE_PLAY, type Words } from "./course";
import { BackAndSkip, GuideCard, Onward } from "./GuideCard";
import { createTutor } from "./guide-state";
import { Pointer, useCovered } from "./Highlight";
import type { GuideProps } from "./LazyGuide";
import { t } from "./texts/en.ftl";

export function Guide({ course, ...props }: GuideProps & { course: Course }) {
  const tutor = useMemo(() => createTutor(props.session, props.play, props.advisor, course), [props.play]);
  useLayoutEffect(tutor.follow, [tutor]);
  const justSkipped = useSignal(false);
  const [lesson, progress, now] = [tutor.lesson.value, tutor.progress.value, tutor.now.value];
  const shown = tutor.active.value && (lesson !== undefined || progress !== null);
  const reading = lesson !== undefined && !lesson.until;
  const myMove = isMyTurn(props.session.state.value) && !tutor.movesWaiting.value;
  const suggestion = useSuggestion(props, shown && !reading && myMove);
  const isAside = course.asides.some((each) => each === lesson);
  // An aside that is read again later would point at some other move.
  const target = shown && (!isAside || lesson?.when?.(now)) ? lesson?.at?.(now) : undefined;
  const covered = useCovered(target);
  // Under a hint's card, the button cannot take the focus.
  const cue = props.advisor.shown.value ? null : lesson;

  function skip(skipped: boolean) {
    tutor.skip(skipped);
    justSkipped.value = skipped;
  }

  if (justSkipped.value && props.session.state.value.table.status === "playing") {
    return (
      <GuideCard words={[t("skipped-title"), t("skipped-text")]}>
        <Button onClick={() => skip(false)}>{t("resume")}</Button>
        <Onward onClick={() => (justSkipped.value = false)}>{ui("close")}</Onward>
      </GuideCard>
    );
  }
  if (!shown || covered) return null;

  const words: Words | undefined =
    lesson === FREE_PLAY ? [t("freePlay-title"), t("freePlay-text")] : course.words(now)[lesson?.id ?? ""];
  return (
    <>
      <GuideCard
        words={words ?? [t("between-title"), t("between-text")]}
        label={isAside ? t("newRule") : progress && t("step", { step: progress.step, of: progress.of })}
        progress={progress}
        lesson={lesson?.id}
        points={Boolean(target)}
      >
        <BackAndSkip onBack={tutor.canGoBack.value ? tutor.goBack : undefined} onSkip={() => skip(true)} />
        {reading ? (
          <Onward cue={cue} awaited={tutor.movesWaiting.value} onClick={tutor.goOn}>
            {lesson === FREE_PLAY ? t("playOn") : isAside ? t("understood") : t("next")}
          </Onward>
        ) : (
          <span class="guide-advice">{myMove ? suggestion : t("botsPlay")}</span>
        )}
      </GuideCard>
      {target && <Pointer key={lesson?.id} at={target} />}
    </>
  );
}

/** Marks a good move on the board, without the hint's card, and gives it in words. */
function useSuggestion({ session, play, advisor }: GuideProps, wanted: boolean): ComponentChildren {
  const state = play.state.value;
  const asks = wanted && state.table.hints && play.pending.value === null;
  useEffect(() => {
    if (!asks) return;
    advisor.ask({ quietly: true });
    return () => advisor.quiet.peek() && advisor.dismiss();
  }, [asks, state.game]);
  const hint = advisor.hint.value;
  const words = hint && t("suggestion", { move: session.game.wordAction(hint.action, state) });
  useEffect(() => {
    if (words && advisor.quiet.peek()) announce(words);
  }, [hint]);
  return words;
}
