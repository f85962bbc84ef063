import { followKeyboard } from "../../../ui/keyboard/focus";
import { Payout } from "../pieces/pieces";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Way } from "../types.gen";
import { wayLetter } from "../wording/moves";
import { wayInWords } from "../wording/sentences";
import { Forks } from "./Forks";
import { Option, scrollIntoView } from "./Option";

type Props = OnStage & { ways: Way[]; picked: number; marked: Way | undefined };

function showAndFocus(option: HTMLElement | null) {
  scrollIntoView(option);
  followKeyboard(option);
}

/** The equally short ways home, and what each pays. */
export function ChoiceCard({ stage, ways, picked, marked }: Props) {
  const { draft } = stage;
  const steps = stage.game.value.steps_home;
  return (
    <div class="ce-card panel">
      <h3>{t("equalWays")}</h3>
      <div class="ce-options">
        {ways.map((way, index) => (
          <Option
            key={way.cities.join()}
            title={t("way", { letter: wayLetter(index) })}
            words={wayInWords(stage, way, index)}
            pressed={index === picked}
            onPick={() => draft.pickWay(index)}
            onConfirm={draft.confirm}
            whenPressed={showAndFocus}
          >
            <Payout stage={stage} points={way.points} />
          </Option>
        ))}
      </div>
      {steps && marked && <Forks stage={stage} way={marked} steps={steps} />}
    </div>
  );
}
