/** Defines the lessons that a game supplies for its guided first game, and picks the one that is due. */

import type { GameTypes, PlayState } from "../scene/state";

/** A position as the learner's seat sees it, with the events of the move that led to it. */
export type Moment<G extends GameTypes = GameTypes> = PlayState<G> & { seat: number; events: G["event"][] };

export interface Lesson<G extends GameTypes = GameTypes, Id extends string = string> {
  id: Id;
  /** Whether its rule matters now. It must read that from the state and events, and apply no rules itself. */
  when?(now: Moment<G>): boolean;
  /** A selector of `data-…` attributes, for the parts of the board to highlight. A task needs none. */
  at?(now: Moment<G>): string;
  /** For a task: one of the listed actions that does it. Without one, the guide suggests a hint's move. */
  suggest?(now: Moment<G>): G["action"] | undefined;
  /** Makes it a task, which ends when this holds. Any other lesson ends when it has been read. */
  until?(now: Moment<G>): boolean;
}

export type Words = [title: string, text: string];

export interface Course<G extends GameTypes = GameTypes, Id extends string = string> {
  /** The lessons that lead up to free play, in order. Each must come due in any game, however it is played. */
  steps: Lesson<G, Id>[];
  /** Each comes up once, when it first matters, during the steps or after them. */
  asides: Lesson<G, Id>[];
  /** Each lesson's title and text. They may be shown again later, and in the lobby. */
  words(state: Pick<PlayState<G>, "table" | "components">): Record<Id, Words>;
}

/** The ids of the lessons that have a message `ID-title`, among the ids of a catalogue. */
export type LessonIdIn<MessageId> = MessageId extends `${infer Id}-title` ? Id : never;

/** Collects the title and text of each lesson, for a course's `words`. */
export function wordsByLesson<Id extends string>(
  { steps, asides }: Record<"steps" | "asides", readonly { id: Id }[]>,
  wordsOf: (id: Id) => Words,
): Record<Id, Words> {
  return Object.fromEntries([...steps, ...asides].map(({ id }) => [id, wordsOf(id)])) as Record<Id, Words>;
}

/** The guide's own last step. */
export const FREE_PLAY: Lesson = { id: "free_play", at: () => `.hint-button, ${part("rules")}` };

export function stepsOf(course: Course): Lesson[] {
  return [...course.steps, FREE_PLAY];
}

/** The first step that is neither read nor done. */
export function nextStep(course: Course, read: readonly string[], now: Moment): Lesson | undefined {
  return stepsOf(course).find((step) => !read.includes(step.id) && !step.until?.(now));
}

/**
 * The lesson to show now. Asides come before a task, so that the task is on screen while it is done, and before
 * the last step.
 */
export function dueLesson(course: Course, read: readonly string[], now: Moment): Lesson | undefined {
  const matters = (lesson: Lesson) => !read.includes(lesson.id) && (lesson.when?.(now) ?? true);
  const next = nextStep(course, read, now);
  const step = next && matters(next) ? next : undefined;
  if (step && !step.until && step !== FREE_PLAY) return step;
  return course.asides.find(matters) ?? step;
}

type Tagged = { type: string };

export function happened<Event extends Tagged, Type extends Event["type"]>(
  { events }: { events: Event[] },
  type: Type,
) {
  return events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

export function listed<Action extends Tagged, Type extends Action["type"]>(
  { you }: { you: { actions: Action[] } },
  type: Type,
) {
  return you.actions.filter((action): action is Extract<Action, { type: Type }> => action.type === type);
}

/** Selects the parts that have one of these values in a `data-…` attribute. */
export function marked(attribute: `data-${string}`, ...values: string[]): string {
  return values.map((value) => `[${attribute}="${CSS.escape(value)}"]`).join();
}

/** Selects what a board has marked as `data-guide={name}`. */
export function part(name: string): string {
  return marked("data-guide", name);
}
