import { Icon } from "../../../ui/Icon";
import { ART, emblemOf, numeral } from "../art";
import { aboutCard, CardArt, CardTab } from "../pieces/SenateCard";
import { aboutProvince, CardBack, Chip, explained, FortunaTile, PatricianTile, Pile } from "../pieces/tiles";
import { type OnStage, sheetOf } from "../stage";
import { t } from "../texts";
import type { Components, Home } from "../types.gen";
import "./holdings.css";

/** All that a player has, housed as the server found best. */
export function Estate({ stage, seat }: OnStage & { seat: number }) {
  const { components } = stage;
  const player = stage.game.value.players[seat];
  const sheet = sheetOf(stage, seat);
  if (!player || !sheet) return null;
  const own = stage.mine.value?.seat === seat ? stage.mine.value : null;
  const cards = Object.entries(sheet.cards);
  const hidden = player.cards - cards.length;
  const drawn = own?.drawn ?? Array.from({ length: player.drawn }, () => undefined);
  return (
    <div class="alea-estate">
      {sheet.homes.map((home) => (
        <HomeTile key={JSON.stringify(home.site)} components={components} home={home} />
      ))}
      {sheet.unhoused.length > 0 && (
        <span class="alea-unhoused">
          <small>{t().unhoused}</small>
          <span>
            {sheet.unhoused.map((patrician) => (
              <PatricianTile key={JSON.stringify(patrician)} patrician={patrician} />
            ))}
          </span>{" "}
        </span>
      )}
      {sheet.homes.length + sheet.unhoused.length === 0 && (
        <p class="hint">{own ? t().nothingYet : t().nothing}</p>
      )}
      <div class="alea-goods">
        <Pile count={player.chips} about={t().aboutChips(player.chips, components.chips_per_point)}>
          <Chip />
        </Pile>
        {player.fortuna.length + drawn.length > 0 && (
          <span class="alea-tiles">
            {player.fortuna.map((value, index) => (
              <FortunaTile key={index} value={value} />
            ))}
            {drawn.map((value, index) => (
              <FortunaTile key={`drawn ${index}`} value={value} secret />
            ))}
          </span>
        )}
        {cards.map(([id, points]) => (
          <CardTab key={id} components={components} id={id} points={points} />
        ))}
        {hidden > 0 && (
          <Pile count={hidden} about={t().hiddenCards(hidden)}>
            <CardBack />
          </Pile>
        )}
      </div>
    </div>
  );
}

function HomeTile({ components, home }: { components: Components; home: Home }) {
  const { site } = home;
  const isCard = typeof site === "string";
  const about = `${isCard ? aboutCard(components, site) : aboutProvince(site)} ${t().scoresNow(home.points)}`;
  return (
    <span class="alea-home" data-region={isCard ? "border" : site.colour}>
      <span class="alea-home-head" {...explained(about)}>
        {isCard ? (
          <CardArt components={components} id={site} />
        ) : (
          <>
            <Icon art={emblemOf(site.colour)} /> {numeral(site.value)}
            {home.points < site.value && <small>−{site.value - home.points}</small>}
          </>
        )}
      </span>
      {(["woman", "man"] as const).map((sex) => {
        const resident = home[sex];
        return resident ? (
          <PatricianTile key={sex} patrician={resident} />
        ) : (
          <span key={sex} class={`alea-room ${sex}`}>
            <Icon art={ART[sex]} size="1.5em" />
          </span>
        );
      })}
    </span>
  );
}
