import type { Scene } from "../game";
import { t } from "../texts/en.ftl";
import type { Layout } from "./layout";

type Props = { scene: Scene; layout: Layout; covered?: boolean };

/**
 * Holds the game's board. It is a component of its own, so that the signals that the scene reads redraw only the
 * board.
 */
export function Board({ scene, layout, covered }: Props) {
  return (
    <section
      id="board"
      class="board"
      aria-label={t("board")}
      tabIndex={-1}
      inert={covered}
      onFocusIn={() => (layout.textShown.value = false)}
    >
      {scene.board()}
    </section>
  );
}
