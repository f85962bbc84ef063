/** Arranges the board, the cards and the viewer's pieces. */

import { BoardMap } from "./board/BoardMap";
import { Breach } from "./board/Breach";
import { cancel, useFocusOnRequest } from "./moves/keyboard-focus";
import { CardList } from "./panels/CardList";
import { Holdings } from "./panels/Holdings";
import type { OnStage } from "./state/stage";
import { t } from "./texts/board/en.ftl";
import "./board.css";

export function Board({ stage }: OnStage) {
  useFocusOnRequest(stage);
  return (
    <section
      class="qv-table"
      aria-label={t("table")}
      onKeyDown={({ key }) => key === "Escape" && cancel(stage.draft)}
    >
      {/* The cards come first for the Tab key, because some wait for an answer. */}
      <CardList stage={stage} />
      <BoardMap stage={stage} />
      <Breach stage={stage} />
      <Holdings stage={stage} />
    </section>
  );
}
