/** Creates a game's scene, and stops its listeners, effects and timers when it leaves the screen. */

import { useEffect, useMemo } from "preact/hooks";
import type { Step } from "../animation/cues";
import type { GameModule, Play, Scene } from "../game";

/** A `Play` as the live table and the replay make it. `openScene` adds the rest. */
export type PlaySource = Omit<Play, "onClose"> & {
  /** Calls `listener` with each move that follows on the one before, while that is still drawn. */
  onStep(listener: (step: Step) => void): () => void;
};

export function openScene(game: Pick<GameModule, "createScene">, source: PlaySource) {
  const stops: (() => void)[] = [];
  function untilClosed(stop: () => void) {
    stops.push(stop);
    return stop;
  }
  const scene = game.createScene({
    ...source,
    onEvents: (listener) => untilClosed(source.onEvents(listener)),
    onJump: (listener) => untilClosed(source.onJump(listener)),
    onClose: (...more) => void stops.push(...more),
  });
  function close() {
    for (const stop of stops.splice(0)) stop();
  }
  return { scene, close };
}

export function useScene(game: GameModule, source: PlaySource): Scene {
  const { scene, close } = useMemo(() => openScene(game, source), [source]);
  useEffect(() => close, [close]);
  return scene;
}
