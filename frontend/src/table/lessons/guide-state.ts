/** Follows one table, opens each lesson as it comes due, and holds the bots' moves back while it is read. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Advisor } from "../hints/hint-state";
import type { PlaySource } from "../scene/lifetime";
import { isLent, type Session } from "../session";
import { type Course, dueLesson, type Moment, nextStep, stepsOf } from "./course";
import { Backlog } from "./patch-queue";
import { keepNotes, type Notes, recallNotes } from "./progress";

export function createTutor({ feed, state }: Session, play: PlaySource, advisor: Advisor, course: Course) {
  const { code } = state.peek().table;
  const steps = stepsOf(course);
  const lessonOf = (id: string | null) => [...steps, ...course.asides].find((lesson) => lesson.id === id);

  const notes = signal(recallNotes(code));
  const note = (change: Partial<Notes>) => (notes.value = { ...notes.peek(), ...change });
  const now = computed((): Moment => {
    const last = feed.log.entries.value.at(-1);
    const events = last?.version === feed.version.value ? last.events : [];
    return { ...play.state.value, seat: state.value.you.seat ?? -1, events };
  });
  const active = computed(
    () => !notes.value.skipped && state.value.table.status === "playing" && !isLent(state.value),
  );
  const open = computed(() => lessonOf(notes.value.open));
  const due = computed(() => (active.value ? dueLesson(course, notes.value.read, now.value) : undefined));
  const step = computed(() => nextStep(course, notes.value.read, now.value));

  /** The lessons that were read, and how many of them the learner has gone back. */
  const earlier = computed(() =>
    notes.value.read.flatMap((id) => lessonOf(id) ?? []).filter((each) => !each.until),
  );
  const back = signal(0);
  const recalled = computed(() => (back.value > 0 ? earlier.value.at(-back.value) : undefined));

  function finish(id: string | null) {
    if (id !== null && id === notes.peek().open) note({ read: [...notes.peek().read, id], open: null });
  }

  const backlog = new Backlog((message) => feed.receive(message));
  let openAtMove: string | null = null;

  function follow() {
    feed.gate = (message) => backlog.receive(message);
    const stops = [
      effect(() => keepNotes(code, notes.value)),
      effect(() => {
        if (!open.value && due.value && !due.value.until) note({ open: due.value.id });
      }),
      // A task stays done after a take-back.
      effect(() => {
        const { read } = notes.value;
        const done = steps.find((each) => !read.includes(each.id));
        if (done?.until?.(now.value)) note({ read: [...read, done.id] });
      }),
      // Under the welcome the bots play up to the learner's turn, so that the first move needs no click.
      effect(() => {
        const reading = recalled.value ?? (open.value === steps[0] ? undefined : open.value);
        // A hint speaks of the present, so the page must get there first.
        const askedForHint = advisor.thinking.value && !advisor.quiet.value;
        backlog.hold(active.value && reading !== undefined && !askedForHint);
        if (askedForHint) untracked(() => backlog.flush());
      }),
      effect(() => {
        if (play.pending.value !== null) openAtMove = notes.peek().open;
      }),
      // Whoever moves has finished with the card that was in front of them.
      feed.onEvents(() => {
        if (play.pending.peek() === null) return;
        back.value = 0;
        finish(openAtMove);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      feed.gate = null;
      backlog.flush();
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
    movesWaiting: backlog.waiting,
    canGoBack: computed(() => back.value < earlier.value.length),
    goBack() {
      back.value = Math.min(back.peek() + 1, earlier.peek().length);
    },
    goOn() {
      if (back.peek() > 0) back.value -= 1;
      else finish(notes.peek().open);
    },
    skip: (skipped: boolean) => note({ skipped }),
    follow,
  };
}
