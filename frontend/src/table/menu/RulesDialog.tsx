import { Dialog } from "../../ui/controls/Dialog";
import type { Sitting } from "../session";
import { t } from "../texts";
import { ComponentSetNote } from "./ComponentSetNote";

export function RulesDialog({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const { components, table } = sitting.state.value;
  return (
    <Dialog wide title={`${t().rules}: ${sitting.entry.texts().title}`} onClose={onClose}>
      <div class="prose">
        <ComponentSetNote table={table} />
        {sitting.game.rules(components, table.options)}
      </div>
    </Dialog>
  );
}
