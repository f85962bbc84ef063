import { tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { Emblem } from "../../../ui/pieces/Emblem";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { ART } from "../art";
import { Chip } from "../pieces/Chips";
import { Labelled } from "../pieces/Spoken";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";

/** Every city at a glance, with the strength that it would bring to the next fight. A tap opens it. */
export function CityList({ stage }: OnStage) {
  const { cities, start } = stage.game.value;
  const advised = stage.play.suggested.value;
  return (
    <ul class="pr-city-list" aria-label={t("cities")}>
      {stage.seats.value.map(({ colour, name }, seat) => {
        const city = cities[seat];
        if (!city) return null;
        const place = stage.components.cities[city.board]?.name ?? "";
        const label = [
          t("visit", { city: place, name }),
          seat === start && t("startPlayer"),
          city.strength !== null && t("strengthHint", { n: city.strength }),
        ]
          .filter(Boolean)
          .join(". ");
        return (
          <li key={colour} data-colour={colour}>
            <button
              type="button"
              data-visit={seat}
              onClick={() => (stage.openCity.value = seat)}
              tabIndex={seat === 0 ? 0 : -1}
              {...tip(label)}
              {...suggestedIf(advised !== null && "target" in advised && advised.target === seat)}
            >
              <Labelled label={label}>
                <Emblem colour={colour} />
                <bdi class="pr-city-list-name one-line">{place}</bdi>
                {seat === start && <Icon art={ART.start} class="pr-start" />}
                {city.strength !== null && <Chip key={city.strength} of="strength" value={city.strength} />}
              </Labelled>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
