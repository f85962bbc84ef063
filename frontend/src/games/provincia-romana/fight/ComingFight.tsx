import { Dialog } from "../../../ui/controls/Dialog";
import { gaulsRange } from "../card-index";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import { Gauls } from "./FightScene";

/** The cards that the Gauls may bring to a fight that is still to come. */
export function ComingFight({ stage }: OnStage) {
  const { components } = stage;
  const round = stage.openFight.value;
  if (round === null) return null;
  return (
    <Dialog
      wide
      title={t("fightIn", { round, range: gaulsRange(components, round) })}
      onClose={() => (stage.openFight.value = null)}
    >
      <p>{t("oneOf")}</p>
      <ul class="pr-coming-fight">
        {components.bellum.map(
          (card, index) =>
            card.round === round && (
              <li key={index}>
                <Gauls card={card} />
              </li>
            ),
        )}
      </ul>
    </Dialog>
  );
}
