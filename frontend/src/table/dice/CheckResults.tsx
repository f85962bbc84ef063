/** Shows the results of checking a finished game's dice and draws. It is loaded only then. */

import good from "icon:lucide/circle-check";
import bad from "icon:lucide/circle-x";
import open from "icon:lucide/info";
import { useMemo } from "preact/hooks";
import { language } from "../../i18n/language";
import { storedSeedCheck } from "../../net/seed-check";
import type { GameRecord, State } from "../../net/types.gen";
import { Icon } from "../../ui/Icon";
import { findingsOf } from "./findings";
import { TallyChart } from "./TallyChart";
import { tally } from "./tally";

const ICONS = { good, open, bad };

export function Findings({ record, state }: { record: GameRecord; state: State }) {
  const findings = useMemo(
    () => findingsOf(record, state, storedSeedCheck(state.table.code)),
    [record, language.value],
  );
  return (
    <ul class="dice-findings">
      {findings.map(({ verdict, text }) => (
        <li key={text} data-verdict={verdict}>
          <Icon art={ICONS[verdict]} />
          <span role={verdict === "bad" ? "alert" : undefined}>{text}</span>
        </li>
      ))}
    </ul>
  );
}

export function Chart({ record }: { record: GameRecord }) {
  const counted = useMemo(() => tally(record.steps.flatMap((step) => step.draws)), [record]);
  return counted.total > 0 ? <TallyChart tally={counted} /> : null;
}
