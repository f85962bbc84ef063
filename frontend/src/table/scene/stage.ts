/** A stage is the object that all parts of a game's scene share. This file has what is the same in every game. */

import { computed } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { h } from "preact";
import type { Result } from "../../net/types.gen";
import type { Cue, Step } from "../animation/cues";
import type { GameTypes, LogLine, Play, Scene } from "../game";

/** The fields that every stage starts with. Each signal changes only when its own part of the state does. */
export function baseStage<G extends GameTypes>(play: Play<G>) {
  const { state } = play;
  return {
    play,
    components: state.peek().components,
    game: computed(() => state.value.game),
    seats: computed(() => state.value.table.seats),
    /** The viewer's seat, or null for a spectator. */
    me: computed(() => state.value.you.seat),
    /** What only the viewer's seat may know. */
    own: computed(() => state.value.you.private),
  };
}

/** The members of `Scene`, as components and functions that are given the stage. `Scene` describes each. */
type SceneParts<G extends GameTypes, Stage> = {
  Board: ComponentType<{ stage: Stage }>;
  AsText: ComponentType<{ stage: Stage }>;
  Controls?: ComponentType<{ stage: Stage }>;
  Summary: ComponentType<{ stage: Stage; seat: number }>;
  Verdict: ComponentType<{ stage: Stage; result: Result }>;
  prompt(stage: Stage): ComponentChildren;
  score(stage: Stage, seat: number): number | null;
  describe(stage: Stage, event: G["event"]): LogLine | null;
  cards?(stage: Stage): { content: ComponentChildren; waiting: number };
  contends?(stage: Stage, seat: number): boolean;
  cues?(stage: Stage, step: Step<G>): Cue[];
  showTime?(stage: Stage): number;
};

/** Makes a game's `createScene`, which creates one stage and hands it to every part. */
export function sceneFrom<G extends GameTypes, Stage>(
  createStage: (play: Play<G>) => Stage,
  parts: NoInfer<SceneParts<G, Stage>>,
): (play: Play<G>) => Scene<G> {
  const { Controls, cards, contends, cues, showTime } = parts;
  return (play) => {
    const stage = createStage(play);
    return {
      board: () => h(parts.Board, { stage }),
      asText: () => h(parts.AsText, { stage }),
      controls: () => Controls && h(Controls, { stage }),
      summary: (seat) => h(parts.Summary, { stage, seat }),
      verdict: (result) => h(parts.Verdict, { stage, result }),
      prompt: () => parts.prompt(stage),
      score: (seat) => parts.score(stage, seat),
      describe: (event) => parts.describe(stage, event),
      cards: cards && (() => cards(stage)),
      contends: contends && ((seat) => contends(stage, seat)),
      cues: cues && ((step) => cues(stage, step)),
      showTime: showTime && (() => showTime(stage)),
    };
  };
}
