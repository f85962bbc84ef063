import { Mosaic } from "./board/Mosaic";
import { Desk } from "./desk/Desk";
import { Tray } from "./desk/Tray";
import { cancel, useLeadToAnswer } from "./leading";
import type { OnStage } from "./stage";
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
