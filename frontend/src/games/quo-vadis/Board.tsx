import { Mosaic } from "./board/BoardMap";
import { cancel, useLeadToAnswer } from "./moves/keyboard-focus";
import { Desk } from "./panels/CardList";
import { Tray } from "./panels/Holdings";
import type { OnStage } from "./state/stage";
import { t } from "./texts/board/en.ftl";
import "./board.css";

export function Board({ stage }: OnStage) {
  useLeadToAnswer(stage);
  return (
    <section
      class="qv-table"
      aria-label={t("table")}
      onKeyDown={({ key }) => key === "Escape" && cancel(stage.draft)}
    >
      {/* The desk comes first for the Tab key: what waits for an answer lies there. */}
      <Desk stage={stage} />
      <Mosaic stage={stage} />
      <Tray stage={stage} />
    </section>
  );
}
