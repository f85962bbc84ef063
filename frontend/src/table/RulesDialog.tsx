import { Dialog } from "../ui/Dialog";
import { ComponentSetNote } from "./ComponentSetNote";
import type { Sitting } from "./sitting";
import { t } from "./texts";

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
