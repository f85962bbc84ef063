import { translated } from "../../../i18n/translations";
import { place } from "../../../table/animation/cues";
import { tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { Emblem } from "../../../ui/pieces/Emblem";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { ART } from "../art";
import { Chip } from "../pieces/Chips";
import { Labelled } from "../pieces/Spoken";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import { CityPicture } from "./CityPicture";
import { unsettledFight } from "./city-view";

/** Every city at a glance, with the strength that it would bring to the next fight. A tap opens it. */
export function CityList({ stage }: OnStage) {
  const { cities, start } = stage.game.value;
  const unsettled = unsettledFight(stage.game.value);
  const advised = stage.play.suggested.value;
  return (
    <ul class="pr-city-list" aria-label={t("cities")}>
      {stage.seats.value.map(({ colour, name }, seat) => {
        const city = cities[seat];
        if (!city) return null;
        const strength = unsettled ? (unsettled.stands[seat]?.strength ?? null) : city.strength;
        const board = stage.components.cities[city.board];
        const town = board ? translated(board, "name") : "";
        const label = [
          t("visit", { city: town, name }),
          seat === start && t("startPlayer"),
          strength !== null && t(unsettled ? "strengthNow" : "strengthHint", { n: strength }),
        ]
          .filter(Boolean)
          .join(". ");
        return (
          <li key={colour} data-colour={colour}>
            <button
              type="button"
              data-visit={seat}
              {...place(`city/${seat}`)}
              onClick={() => (stage.openCity.value = seat)}
              tabIndex={seat === 0 ? 0 : -1}
              {...tip(label)}
              {...suggestedIf(advised !== null && "target" in advised && advised.target === seat)}
            >
              <Labelled label={label}>
                <CityPicture stage={stage} seat={seat} places={`skyline/${seat}`} />
                <span class="pr-city-list-label">
                  <Emblem colour={colour} />
                  <bdi class="pr-city-list-name one-line">{name}</bdi>
                  {seat === start && <Icon art={ART.start} class="pr-start" />}
                  {strength !== null && <Chip key={strength} of="strength" value={strength} />}
                </span>
              </Labelled>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
