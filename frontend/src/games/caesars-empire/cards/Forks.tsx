import { announceChanges } from "../../../ui/feedback/live";
import { Payout } from "../pieces/pieces";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Way } from "../types.gen";

type Props = OnStage & { way: Way; steps: Record<string, string[]> };

/** Where there are too many ways to list, the marked one can be changed at each of its forks. */
export function Forks({ stage, way, steps }: Props) {
  const { layout, draft } = stage;
  const forks = [...way.cities.entries()].filter(([, here]) => (steps[here] ?? []).length > 1);
  return (
    <>
      <p class="hint" ref={announceChanges}>
        {t("anyOtherWay")} <Payout stage={stage} points={way.points} />
      </p>
      <div class="ce-options ce-forks">
        {forks.map(([index, here]) => (
          <label key={here}>
            <bdi translate>{t("onFrom", { place: layout.site(here).name })}</bdi>
            <select
              class="field"
              value={way.cities[index + 1]}
              onChange={({ currentTarget }) => draft.rerouteAt(here, currentTarget.value)}
            >
              {steps[here]?.map((there) => (
                <option key={there} value={there}>
                  {layout.site(there).name}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </>
  );
}
