import { gaulsRange } from "../card-index";
import { Back } from "../cards/Card";
import { tokenInWords } from "../pieces/amounts";
import { Chip, CombatToken } from "../pieces/Chips";
import { PieceButton } from "../pieces/PieceButton";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import "./token-choice.css";
import { labelled } from "../../../i18n/format";

/** Before a fight: the Gauls' card face down, and the viewer's tokens. */
export function TokenChoice({ stage }: OnStage) {
  const [own, seats, { round, cities }] = [stage.own.value, stage.seats.value, stage.game.value];
  const tokens = own?.committed ? [own.committed] : (own?.tokens ?? []);
  const gauls = gaulsRange(stage.components, round);
  return (
    <div class="pr-token-choice">
      <figure>
        <PieceButton id="bellum" first label={t("seeGauls")} onClick={() => (stage.openFight.value = round)}>
          <Back deck="bellum" />
        </PieceButton>
        <figcaption>
          {t("fight-gauls")} <Chip of="strength" value={gauls} />
        </figcaption>
      </figure>
      <ul class="pr-token-options" aria-label={t("tokens")}>
        {tokens.map((token, index) => {
          const strength = cities[token.colour]?.strength ?? 0;
          const about = `${tokenInWords(token, seats)}. ${t("odds", { strength, gauls })}`;
          return (
            <li key={index}>
              <PieceButton
                {...stage.choice.offer(`token-${index}`, { type: "commit", token })}
                first={index === 0}
                label={labelled(own?.committed ? t("committed") : t("verb-commit"), about)}
                hint={about}
              >
                <CombatToken token={token} seats={seats} />
              </PieceButton>
              <bdi class="one-line" aria-hidden="true">
                {seats[token.colour]?.name}
              </bdi>
              <span aria-hidden="true">
                <Chip of="strength" value={strength} />
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
