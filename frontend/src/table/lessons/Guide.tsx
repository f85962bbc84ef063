import left from "icon:lucide/chevron-left";
import cap from "icon:lucide/graduation-cap";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { t as ui } from "../../ui/texts";
import { isMyTurn } from "../sitting";
import { type Course, FREE_PLAY, type Lesson, type Words } from "./course";
import type { GuideProps } from "./LazyGuide";
import { Pointer } from "./Pointer";
import { t } from "./texts";
import { createTutor, type Tutor } from "./tutor";
import "./guide.css";

/** The card has a place of its own in the frame, so it cannot cover what it speaks of. */
export function Guide({ course, ...props }: GuideProps & { course: Course }) {
  const tutor = useMemo(() => createTutor(props.sitting, props.play, course), [props.play]);
  useLayoutEffect(tutor.follow, [tutor]);
  const leaving = useSignal(false);
  const [lesson, progress, now] = [tutor.lesson.value, tutor.progress.value, tutor.now.value];
  const shown = tutor.active.value && (lesson !== undefined || progress !== null);
  const reading = shown && lesson !== undefined && !lesson.until;
  const myMove = isMyTurn(props.sitting.state.value) && !tutor.movesWaiting.value;
  const suggestion = useSuggestion(props, shown && !reading && myMove);
  const [title, text] = leaving.value ? t().skipped : wordsOf(tutor, lesson);
  const target = (reading || (shown && myMove)) && lesson?.at?.(now);
  const onward = useFocusWhile(reading || leaving.value, leaving.value ? null : lesson);

  function skip(skipped: boolean) {
    tutor.skip(skipped);
    leaving.value = skipped;
  }

  const visible = shown || leaving.value;
  return (
    <>
      {/* It stays in the page while it is empty, or a screen reader would not speak the next lesson. */}
      <p class="visually-hidden" aria-live="polite" aria-atomic="true" data-guiding={tutor.active.value}>
        {visible && `${t().guide}: ${title}. ${text}`}
      </p>
      {visible && (
        <aside
          class="guide"
          aria-label={t().guide}
          data-lesson={lesson?.id}
          data-points={target || undefined}
        >
          {shown && progress && (
            <progress aria-label={t().progress} value={progress.step} max={progress.of} />
          )}
          <div class="guide-text">
            <h2>
              <Icon art={cap} />
              <span>{title}</span>
              {shown && <small>{progress ? t().step(progress.step, progress.of) : t().newRule}</small>}
            </h2>
            <p>{text}</p>
          </div>
          {leaving.value ? (
            <footer>
              <Button onClick={() => skip(false)}>{t().resume}</Button>
              <Button class="guide-next" ref={onward} onClick={() => (leaving.value = false)}>
                {ui().close}
              </Button>
            </footer>
          ) : (
            <footer>
              <Button
                tone="quiet"
                icon={left}
                label={t().back}
                aria-disabled={!tutor.canGoBack.value}
                onClick={tutor.goBack}
              />
              <Button tone="quiet" class="guide-skip" onClick={() => skip(true)}>
                {t().skip}
              </Button>
              {reading ? (
                <Button
                  class="guide-next"
                  ref={onward}
                  data-awaited={tutor.movesWaiting.value}
                  onClick={tutor.goOn}
                >
                  {lesson === FREE_PLAY ? t().playOn : progress ? t().next : t().understood}
                </Button>
              ) : (
                <span class="guide-aside" role="status">
                  {myMove ? suggestion : t().botsPlay}
                </span>
              )}
            </footer>
          )}
        </aside>
      )}
      {target && <Pointer key={lesson?.id} at={target} spotlight={reading} />}
    </>
  );
}

function wordsOf({ course, now }: Tutor, lesson: Lesson | undefined): Words {
  if (lesson === FREE_PLAY) return t().freePlay;
  return course.words(now.value)[lesson?.id ?? ""] ?? t().between;
}

/** Marks a good move on the board, without the hint's card, and gives it in words. */
function useSuggestion({ sitting, play, advisor }: GuideProps, wanted: boolean): ComponentChildren {
  const state = play.state.value;
  const asks = wanted && state.table.hints && play.pending.value === null;
  useEffect(() => {
    if (!asks) return;
    if (!advisor.hint.peek() && !advisor.thinking.peek()) void advisor.ask({ quietly: true });
    return () => advisor.quiet.peek() && advisor.dismiss();
  }, [asks, state.game]);
  const hint = advisor.hint.value;
  return hint && t().suggestion(sitting.game.wordAction(hint.action, state));
}

/** The game waits for this button, so the focus comes to it, unless someone is typing. */
function useFocusWhile(waiting: boolean, lesson: unknown) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    if (waiting && !focused?.matches("input, textarea, .guide *"))
      button.current?.focus({ preventScroll: true });
  }, [waiting, lesson]);
  return button;
}
