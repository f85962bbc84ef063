/** What is shown under a player's name: senators, Senate seats and promises. */

import { explained, tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { ART, STANDING_ART } from "../art";
import { Senator } from "../pieces/pieces";
import type { OnStage } from "../state/stage";
import { t } from "../texts/table/en.ftl";
import { placesOf } from "./senate-places";
import "./summary.css";
import { banked } from "../state/view";

export function Summary({ stage, seat }: OnStage & { seat: number }) {
  const { committees, reserve, promises, variant } = stage.game.value;
  const colour = stage.seats.value[seat]?.colour;
  const places = placesOf(committees[stage.components.senate] ?? [], seat);
  const waiting = reserve[seat] ?? 0;
  return (
    <div class="qv-summary row">
      <span {...explained(t("reserve", { n: waiting }))}>
        {colour && <Senator colour={colour} />} ×{waiting}
      </span>
      {places.length > 0 && (
        <span class="badge" {...tip(t("inSenate"))}>
          <Icon art={ART.senate} label={t("inSenate")} /> {places.join(" · ")}
        </span>
      )}
      {(["kept", "broken"] as const).map((standing) => {
        const number = promises.filter(
          (promise) => promise.by === seat && promise.standing === standing,
        ).length;
        return (
          number > 0 && (
            <span key={standing} data-standing={standing} {...tip(t(`promises-${standing}`))}>
              <span class="badge">
                <Icon art={STANDING_ART[standing]} label={t(`promises-${standing}`)} /> {number}
              </span>
            </span>
          )
        );
      })}
      {variant.games > 1 && <span class="hint">{t("banked", { n: banked(stage, seat) })}</span>}
    </div>
  );
}
