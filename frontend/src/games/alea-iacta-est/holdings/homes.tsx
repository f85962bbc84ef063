import { explained } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { ART, numeral } from "../pieces/art";
import { aboutCard } from "../pieces/card-texts";
import { aboutProvince, scoresNow } from "../pieces/names";
import { emblemOf, painted } from "../pieces/regions";
import { CardArt } from "../pieces/SenateCard";
import { PatricianTile } from "../pieces/tiles";
import { t } from "../texts/en.ftl";
import type { Components, Home, Patrician } from "../types.gen";
import "./holdings.css";

/** A province or a border card, with those who live there. */
export function HomeTile({ components, home }: { components: Components; home: Home }) {
  const { site } = home;
  const isCard = typeof site === "string";
  const about = `${isCard ? aboutCard(components, site) : aboutProvince(components, site)} ${scoresNow(home.points)}`;
  return (
    <span class="alea-home" {...painted(components, isCard ? null : site.colour)}>
      <span class="alea-home-head" {...explained(about)}>
        {isCard ? (
          <CardArt components={components} id={site} />
        ) : (
          <>
            <Icon art={emblemOf(components, site.colour)} /> {numeral(site.value, components.province_values)}
            {home.points < site.value && <small>−{site.value - home.points}</small>}
          </>
        )}
      </span>
      {(["woman", "man"] as const).map((sex) => {
        const resident = home[sex];
        return resident ? (
          <PatricianTile key={sex} components={components} patrician={resident} />
        ) : (
          <span key={sex} class={`alea-room ${sex}`}>
            <Icon art={ART[sex]} size="1.5em" />
          </span>
        );
      })}
    </span>
  );
}

export function Unhoused({ components, patricians }: { components: Components; patricians: Patrician[] }) {
  return (
    <span class="alea-unhoused">
      <small>{t("unhoused")}</small>
      <span>
        {patricians.map((patrician, index) => (
          <PatricianTile key={index} components={components} patrician={patrician} />
        ))}
      </span>
    </span>
  );
}
