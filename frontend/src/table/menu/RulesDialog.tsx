import { Dialog } from "../../ui/controls/Dialog";
import type { Session } from "../session";
import { t } from "../texts/en.ftl";
import { ComponentSetNote } from "./ComponentSetNote";

/** Shows the game's rules, for this table's components and options. */
export function RulesDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { components, table } = session.state.value;
  return (
    <Dialog wide title={`${t("rules")}: ${session.entry.texts().title}`} onClose={onClose}>
      <div class="prose">
        <ComponentSetNote table={table} />
        {session.game.rules(components, table.options)}
      </div>
    </Dialog>
  );
}
