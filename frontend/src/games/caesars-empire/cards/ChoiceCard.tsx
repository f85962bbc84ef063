import { followKeyboard } from "../../../ui/focus";
import { operable } from "../../../ui/operable";
import { Payout } from "../pieces";
import { wayInWords } from "../sentences";
import type { OnStage } from "../stage";
import { t } from "../texts";
import type { Way } from "../types.gen";
import { wayLetter } from "../wording";

/** The equally short ways home, and what each pays. */
export function ChoiceCard({ stage, ways, picked }: OnStage & { ways: Way[]; picked: number }) {
  const { draft } = stage;
  return (
    <div class="ce-card panel">
      <h3>{t().equalWays}</h3>
      <div class="ce-options">
        {ways.map((way, index) => {
          const pressed = index === picked;
          const press = () => draft.pickWay(index);
          return (
            <button
              key={way.cities.join()}
              type="button"
              ref={pressed ? followKeyboard : null}
              {...operable({ pressed, press, enter: pressed ? draft.confirm : press })}
              aria-label={wayInWords(stage, way, index)}
            >
              <b>{t().way(wayLetter(index), "")}</b>
              <Payout stage={stage} points={way.points} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
