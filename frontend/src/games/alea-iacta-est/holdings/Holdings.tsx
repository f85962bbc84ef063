import { explained } from "../../../ui/feedback/Tip";
import { CardTab } from "../pieces/SenateCard";
import { CardBack, Chip, FortunaBack, FortunaTile, Pile } from "../pieces/tiles";
import { holdingsOf, type OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Home } from "../types.gen";
import { HomeTile, Unhoused } from "./homes";
import "./holdings.css";

/** All that a player has, housed as the server found best. */
export function Holdings({ stage, seat }: OnStage & { seat: number }) {
  const { components } = stage;
  const holdings = holdingsOf(stage, seat);
  if (!holdings) return null;
  const { player, sheet, own, cards, hidden } = holdings;
  return (
    <div class="alea-holdings">
      {sheet.homes.map((home, index) => (
        <HomeTile key={keyOf(sheet.homes, index)} components={components} home={home} />
      ))}
      {sheet.unhoused.length > 0 && <Unhoused components={components} patricians={sheet.unhoused} />}
      {sheet.homes.length + sheet.unhoused.length === 0 && (
        <p class="hint">{own ? t("nothingYet") : t("nothing")}</p>
      )}
      <div class="alea-goods">
        <Pile
          count={player.chips}
          about={t("aboutChips", { n: player.chips, perPoint: components.chips_per_point })}
        >
          <Chip />
        </Pile>
        {player.fortuna.length + player.drawn > 0 && (
          <span class="alea-tiles">
            {player.fortuna.map((value, index) => (
              <FortunaTile key={index} components={components} value={value} />
            ))}
            {own?.drawn.map((value, index) => (
              <FortunaTile key={`drawn ${index}`} components={components} value={value} secret />
            ))}
            {!own && player.drawn > 0 && (
              <span class="alea-tiles" {...explained(t("hiddenTiles", { n: player.drawn }))}>
                {Array.from({ length: player.drawn }, (_, index) => (
                  <FortunaBack key={index} />
                ))}
              </span>
            )}
          </span>
        )}
        {cards.map(([id, points]) => (
          <CardTab key={id} components={components} id={id} points={points} />
        ))}
        {hidden > 0 && (
          <Pile count={hidden} about={t("hiddenCards", { n: hidden })}>
            <CardBack />
          </Pile>
        )}
      </div>
    </div>
  );
}

/** A home keeps its key when another is put before it. A components file may have two provinces that are alike. */
function keyOf(homes: Home[], index: number): string {
  const sites = homes.slice(0, index + 1).map(({ site }) => JSON.stringify(site));
  return sites.filter((site) => site === sites[index]).join();
}
