import { Mosaic } from "./board/Mosaic";
import { Desk } from "./desk/Desk";
import { Tray } from "./desk/Tray";
import type { OnStage } from "./stage";
import { t } from "./texts/table";
import "./board.css";

export function Board({ stage }: OnStage) {
  return (
    <section
      class="qv-table"
      aria-label={t().table}
      onKeyDown={({ key }) => key === "Escape" && stage.draft.clear()}
    >
      <Mosaic stage={stage} />
      <Desk stage={stage} />
      <Tray stage={stage} />
    </section>
  );
}
