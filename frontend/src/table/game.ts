/** The interfaces between a game's pages and the frame that all games share. docs/adding-a-game.md shows how to add one. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { Problem, Result } from "../net/types.gen";
import type { Draft, DraftSetup } from "../storage/drafts";
import type { IconArt } from "../ui/Icon";
import type { Cue, Step } from "./animation/cues";
import type { Course } from "./lessons/course";
import type { GameTypes, PlayState } from "./scene/state";

export type { GameTypes, PlayState };

/** The part of a game that every page loads. Keep it small, and import the rest only in `load`. */
export type GameEntry = {
  id: string;
  texts(): { title: string; blurb: string; options: Record<string, OptionTexts> };
  /** A decorative SVG, about 16:9, that fills its box and may be cropped (`preserveAspectRatio` slice). */
  Cover: ComponentType;
  /** For its card: how many minutes people usually play, and how hard it is to learn. */
  effort?: { minutes: [least: number, most: number]; difficulty: "easy" | "medium" | "hard" };
  load(): Promise<GameModule>;
  /** A guided first game at a table of so many seats. Without it, the game has no "Learn to play". */
  lessons?: { seats: number; load(): Promise<Course> };
};

type OptionTexts = {
  label: string;
  hint?: string;
  /** For an option with an `enum`: a label for each value. */
  choices?: Record<string, string>;
};

/** The part of a game that is loaded only at its tables. */
export interface GameModule<G extends GameTypes = GameTypes> {
  /** The rules in our own words, shown in a dialog inside `.prose`. Headings start at h3. */
  rules(components: G["components"], options: G["options"]): ComponentChildren;
  /** The sentence for an `IllegalAction`. Without one, the server's English message is shown. */
  refusal(reason: string, params: Problem["params"], components: G["components"]): string | undefined;
  /** The categories of `result.breakdown`, in the order in which they are counted up. */
  categories(): Record<string, { label: string; icon: IconArt }>;
  /**
   * An action as a short phrase without a full stop, such as "Build from Narbo to Lugdunum".
   * `state` is the one in which it is made, as the seat that makes it sees it.
   */
  wordAction(action: G["action"], state: PlayState<G>): ComponentChildren;
  /** For a hint: what an action costs and gains at once, in a sentence or two, or null if nothing is to say. */
  wordGain(action: G["action"], preview: G["preview"], state: PlayState<G>): ComponentChildren;
  /** For each of the game's `motives` on the server, the end of "This move helps to …". */
  motives(): Record<string, string>;
  /** True if the game waits for this viewer's vote in another's turn, so that "Your turn" would mislead. */
  awaitsVote?(state: PlayState<G>): boolean;
  /** For a game in which decisions can be planned. They are chosen on its own board, in a supposed position. */
  planning?: GamePlanning<G>;
  /** Called once when a started table is shown. State shared by the scene's parts is made here. */
  createScene(play: Play<G>): Scene<G>;
}

export interface GamePlanning<G extends GameTypes = GameTypes> {
  /** By the server's name for a kind of decision: its title, and why an order for it may lapse as `changed`. */
  decisions(): Record<string, { title: string; changed?: string }>;
  /** The form for a decision whose orders are standing ones. */
  standingOrders?(
    state: PlayState<G>,
    orders: unknown[],
    onChange: (orders: unknown[]) => void,
  ): ComponentChildren;
}

export type Previewed<G extends GameTypes> = { ok: true; preview: G["preview"] } | { ok: false; why: string };

/** What the frame gives a game's scene: the table's state, and the means to act on it. */
export interface Play<G extends GameTypes = GameTypes> {
  /** Never mutated: a part that a patch leaves alone keeps its identity. */
  readonly state: ReadonlySignal<PlayState<G>>;
  /** True in a replay, where `state` is an earlier one, and has no actions even for a seat in `turn`. */
  readonly past: boolean;
  /**
   * An action that a hint or a replay's remark recommends for this position. It is legal, but may not be
   * listed. The board marks it with `ui/pieces/Suggested.tsx`, and leaves the player's own choice alone.
   */
  readonly suggested: ReadonlySignal<G["action"] | null>;
  /** The place, from 1, of such an action in a ranking that the viewer has planned. `ui/pieces/Rank.tsx` shows it. */
  rankOf(matches: (action: G["action"]) => boolean): number | undefined;
  /** The move that was sent and not yet answered. */
  readonly pending: ReadonlySignal<G["action"] | null>;
  /** True once the move is in `state`. The frame shows a refusal, and ignores a move while one is pending. */
  act(action: G["action"]): Promise<boolean>;
  /**
   * Keeps what the player has typed or chosen across reloads and changes of view, for as long as its `madeFor`
   * stays the same. Call it once for each name, in `createScene` or a `useMemo`. A replay's starts blank and keeps nothing.
   */
  draft<T>(name: string, setup: DraftSetup<T>): Draft<T>;
  /** Asks the server what a move would cost and gain. `why` is a sentence in the reader's language. */
  preview(action: G["action"]): Promise<Previewed<G>>;
  /**
   * Calls `listener` with the game's own events, one move at a time, just after `state` has changed.
   * What was missed while away goes only to the log. Returns a function that stops listening.
   */
  onEvents(listener: (events: G["event"][]) => void): () => void;
  /** Calls `listener` when `state` changes without events that lead to it: after a take-back, missed moves or a jump in a replay. */
  onJump(listener: () => void): () => void;
  /** Calls these when the scene leaves the screen, to stop effects and timers. The two listeners above stop by themselves. */
  onClose(...stops: (() => void)[]): void;
}

export type LogLine = { icon: IconArt; text: ComponentChildren };

/** One table's game on screen. The frame calls these while rendering, so they follow the signals they read. */
export interface Scene<G extends GameTypes = GameTypes> {
  /** Fills a box of fixed size, which is a CSS size container and scrolls if the board overflows it. */
  board(): ComponentChildren;
  /** All that the board shows, for a screen reader: headings from h3, lists and tables, and no controls. */
  asText(): ComponentChildren;
  /** What to do now, for the top line. The frame itself says whose turn it is. */
  prompt(): ComponentChildren;
  /** The top line's buttons: confirm, and perhaps cancel. */
  controls(): ComponentChildren;
  /** The score so far, or null while it is a secret. After the end the frame shows the result's. */
  score(seat: number): number | null;
  /** What a player has, under their name: about 290 px wide, and short enough for every seat to fit. */
  summary(seat: number): ComponentChildren;
  /** Cards that stand above the chat, such as offers. `waiting` of them ask for this viewer's answer. */
  cards?(): { content: ComponentChildren; waiting: number };
  /** The log's sentence for an event of any age, or null to leave it out. */
  describe(event: G["event"]): LogLine | null;
  /** Explains the final score, and the tie-break if one decided. */
  verdict(result: Result): ComponentChildren;
  /** False for a seat that could not win whatever its score, so that no tie-break gave it its place. */
  contends?(seat: number): boolean;
  /** What flies and sounds for a move. It is called while the position before it is still drawn. */
  cues?(step: Step<G>): Cue[];
  /** How many milliseconds the last move needs on screen, for a replay that plays by itself. */
  showTime?(): number;
}
