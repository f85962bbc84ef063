/** Decides which lesson the guide shows as a game goes on, and holds back the moves of bots while one is read. People never wait. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { PatchQueue } from "../animation/patch-queue";
import type { HintState } from "../hints/hint-state";
import type { PlaySource } from "../scene/lifetime";
import { isAloneWithBots, isLent, type Session } from "../session";
import { type Course, dueLesson, type Moment, nextStep, stepsOf } from "./course";
import { loadProgress, type SavedProgress, saveProgress } from "./progress";

export function createGuideState(
  { feed, state }: Session,
  play: PlaySource,
  hints: HintState,
  course: Course,
  patchQueue: PatchQueue,
) {
  const { code } = state.peek().table;
  const steps = stepsOf(course);
  const lessonOf = (id: string | null) => [...steps, ...course.asides].find((lesson) => lesson.id === id);

  const saved = signal(loadProgress(code));
  const save = (change: Partial<SavedProgress>) => (saved.value = { ...saved.peek(), ...change });
  const now = computed((): Moment => {
    const last = feed.log.entries.value.at(-1);
    const events = last?.version === feed.version.value ? last.events : [];
    return { ...play.state.value, seat: state.value.you.seat ?? -1, events };
  });
  const active = computed(
    () => !saved.value.skipped && state.value.table.status === "playing" && !isLent(state.value),
  );
  const mayWait = computed(() => isAloneWithBots(state.value) && state.value.table.pace.type === "none");
  const open = computed(() => lessonOf(saved.value.open));
  const due = computed(() => (active.value ? dueLesson(course, saved.value.read, now.value) : undefined));
  const step = computed(() => nextStep(course, saved.value.read, now.value));

  /** The lessons that were read, and how many of them the learner has gone back. */
  const earlier = computed(() =>
    saved.value.read.flatMap((id) => lessonOf(id) ?? []).filter((each) => !each.until),
  );
  const back = signal(0);
  const recalled = computed(() => (back.value > 0 ? earlier.value.at(-back.value) : undefined));

  function finish(id: string | null) {
    if (id !== null && id === saved.peek().open) save({ read: [...saved.peek().read, id], open: null });
  }

  let openAtMove: string | null = null;

  function follow() {
    const stops = [
      effect(() => saveProgress(code, saved.value)),
      effect(() => {
        if (!open.value && due.value && !due.value.until) save({ open: due.value.id });
      }),
      // A task stays done after a take-back.
      effect(() => {
        const { read } = saved.value;
        const done = steps.find((each) => !read.includes(each.id));
        if (done?.until?.(now.value)) save({ read: [...read, done.id] });
      }),
      // During the first lesson the bots play up to the learner's turn, so that the first move needs no click.
      effect(() => {
        const reading = recalled.value ?? (open.value === steps[0] ? undefined : open.value);
        // A hint is for the server's latest position, so the page must catch up first.
        const askedForHint = hints.thinking.value && !hints.quiet.value;
        patchQueue.hold(active.value && mayWait.value && reading !== undefined && !askedForHint);
        if (askedForHint) untracked(() => patchQueue.flush());
      }),
      effect(() => {
        if (play.pending.value !== null) openAtMove = saved.peek().open;
      }),
      // Making a move counts as having read the lesson that was open.
      feed.onEvents(() => {
        if (play.pending.peek() === null) return;
        back.value = 0;
        finish(openAtMove);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      patchQueue.hold(false);
      patchQueue.flush();
    };
  }

  return {
    now,
    active,
    /** The card to show: an earlier lesson, the one being read, or a task. */
    lesson: computed(() => recalled.value ?? open.value ?? due.value),
    /** Null once free play has begun. */
    progress: computed(() => {
      const at = steps.find((each) => each === (recalled.value ?? open.value)) ?? step.value;
      return at ? { step: steps.indexOf(at) + 1, of: steps.length } : null;
    }),
    movesWaiting: patchQueue.waiting,
    canGoBack: computed(() => back.value < earlier.value.length),
    goBack() {
      back.value = Math.min(back.peek() + 1, earlier.peek().length);
    },
    goOn() {
      if (back.peek() > 0) back.value -= 1;
      else finish(saved.peek().open);
    },
    skip: (skipped: boolean) => save({ skipped }),
    follow,
  };
}
