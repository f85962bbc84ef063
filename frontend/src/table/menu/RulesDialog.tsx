import { labelled } from "../../i18n/format";
import type { State } from "../../net/types.gen";
import { Dialog } from "../../ui/controls/Dialog";
import type { GameEntry, GameModule } from "../game";
import { t } from "../texts/en.ftl";
import { ComponentSetNote } from "./ComponentSetNote";

type Props = { state: State; entry: GameEntry; game: GameModule; onClose(): void };

/** Shows the game's rules, for this table's components and options. */
export function RulesDialog({ state: { components, table }, entry, game, onClose }: Props) {
  return (
    <Dialog wide title={labelled(t("rules"), entry.texts().title)} onClose={onClose}>
      <div class="prose">
        <ComponentSetNote table={table} />
        {game.rules(components, table.options)}
      </div>
    </Dialog>
  );
}
