import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { announce } from "../../ui/feedback/Announcer";
import { t as ui } from "../../ui/texts/en.ftl";
import type { PatchQueue } from "../animation/patch-queue";
import type { HintState } from "../hints/hint-state";
import type { PlaySource } from "../scene/lifetime";
import { hasHints, isAloneWithBots, isMyTurn, type Session } from "../session";
import { type Course, FREE_PLAY, type Words } from "./course";
import { BackAndSkip, GuideCard, NextButton } from "./GuideCard";
import { createGuideState } from "./guide-state";
import { Highlight, useCovered } from "./Highlight";
import { t } from "./texts/en.ftl";

export type GuideProps = { session: Session; play: PlaySource; hints: HintState; queue: PatchQueue };

/**
 * The guide is the tutorial of a first game. It shows the current lesson's card, and highlights its subject on the
 * board.
 */
export function Guide({ course, ...props }: GuideProps & { course: Course }) {
  const guide = useMemo(
    () => createGuideState(props.session, props.play, props.hints, course, props.queue),
    [props.play],
  );
  useLayoutEffect(guide.follow, [guide]);
  const justSkipped = useSignal(false);
  const [lesson, progress, now] = [guide.lesson.value, guide.progress.value, guide.now.value];
  const shown = guide.active.value && (lesson !== undefined || progress !== null);
  const reading = lesson !== undefined && !lesson.until;
  const myMove = isMyTurn(props.session.state.value) && !guide.movesWaiting.value;
  const suggestion = useSuggestion(props, shown && !reading && myMove, lesson?.suggest?.(now));
  const isAside = course.asides.some((each) => each === lesson);
  // An aside that is read again later would point at some other move.
  const target = shown && (!isAside || lesson?.when?.(now)) ? lesson?.at?.(now) : undefined;
  const covered = useCovered(target);
  // Under a hint's card, the button cannot take the focus.
  const cue = props.hints.shown.value ? null : lesson;

  function skip(skipped: boolean) {
    guide.skip(skipped);
    justSkipped.value = skipped;
  }

  if (justSkipped.value && props.session.state.value.table.status === "playing") {
    return (
      <GuideCard words={[t("skipped-title"), t("skipped-text")]}>
        <Button onClick={() => skip(false)}>{t("resume")}</Button>
        <NextButton onClick={() => (justSkipped.value = false)}>{ui("close")}</NextButton>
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
        <BackAndSkip onBack={guide.canGoBack.value ? guide.goBack : undefined} onSkip={() => skip(true)} />
        {reading ? (
          <NextButton cue={cue} awaited={guide.movesWaiting.value} onClick={guide.goOn}>
            {lesson === FREE_PLAY ? t("playOn") : isAside ? t("understood") : t("next")}
          </NextButton>
        ) : (
          <span class="guide-advice">
            {myMove
              ? suggestion
              : isAloneWithBots(props.session.state.value)
                ? t("botsPlay")
                : t("othersPlay")}
          </span>
        )}
      </GuideCard>
      {target && <Highlight key={lesson?.id} at={target} position={now.game} />}
    </>
  );
}

/**
 * Marks a move on the board without opening the hint's card, and returns it in words. That is the move that the lesson
 * is about, or else a good one, if the viewer has hints.
 */
function useSuggestion(
  { session, play, hints }: GuideProps,
  wanted: boolean,
  taught: unknown,
): ComponentChildren {
  const state = play.state.value;
  const suggests = wanted && play.pending.value === null;
  useEffect(() => {
    if (!suggests) return;
    if (taught) hints.taught.value = taught;
    else if (hasHints(session.state.peek())) hints.ask({ quietly: true });
    return () => {
      hints.taught.value = null;
      if (hints.quiet.peek()) hints.dismiss();
    };
  }, [suggests, state.game, taught]);
  const action = play.suggested.value;
  const words = action ? t("suggestion", { move: session.game.wordAction(action, state) }) : null;
  useEffect(() => {
    if (words && !hints.shown.peek()) announce(words);
  }, [action]);
  return words;
}
