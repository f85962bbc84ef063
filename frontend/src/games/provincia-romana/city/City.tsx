import { Emblem } from "../../../ui/Emblem";
import { Icon } from "../../../ui/Icon";
import { suggestedIf } from "../../../ui/Suggested";
import { tip } from "../../../ui/Tip";
import { toast } from "../../../ui/Toast";
import { ART, DECKS } from "../art";
import { categoryOf, Picture } from "../cards/Card";
import { readOut } from "../cards/effects";
import { Chip, Chips, GOODS, isEmpty } from "../pieces";
import type { OnStage } from "../stage";
import { t } from "../texts";
import type { CityView, Standing } from "../types.gen";
import { perksOf, stockOf } from "./figures";
import "./city.css";

type Props = OnStage & { seat: number };

const TRACKS = ["morale", "defence"] as const;

export function City({ stage, seat }: Props) {
  const [city, occupant] = [stage.game.value.cities[seat], stage.seats.value[seat]];
  const board = city && stage.catalogue.components.cities[city.board];
  if (!city || !occupant || !board) return null;
  const personal = stage.catalogue.name(board.personal);
  const stock = stockOf(city);
  const { storage } = perksOf(city);
  return (
    <section class="pr-city" data-guide="city" data-colour={occupant.colour} aria-label={board.name}>
      <div class="pr-city-board">
        <header>
          <Emblem colour={occupant.colour} />
          <h2>{board.name}</h2>
          <span {...tip(t().personalHint(personal))}>{t().personal(personal)}</span>
        </header>
        <div class="pr-store" data-guide="stock">
          {GOODS.map((good) => (
            <span key={good} {...tip(good === "gold" ? t().measures.gold : t().stores(storage))}>
              <Chip key={stock[good]} of={good} value={stock[good]} />
              <small>
                {t().measures[good]}
                {good !== "gold" && ` ≤ ${storage}`}
              </small>
            </span>
          ))}
        </div>
        {TRACKS.map((track) => (
          <Gauge key={track} stage={stage} track={track} value={stock[track]} />
        ))}
      </div>
      <div class="pr-city-land">
        <ul class="pr-buildings">
          {stacksOf(city).map(({ key, standing, copies }) => (
            <li key={key}>
              <Tile
                stage={stage}
                standing={standing}
                copies={copies}
                onClick={() => (stage.inspected.value = standing.card)}
              />
            </li>
          ))}
        </ul>
        <Perks city={city} />
      </div>
    </section>
  );
}

/** Buildings and then Senate cards, with alike ones on top of each other. */
function stacksOf(city: CityView) {
  const stacks = new Map<string, { key: string; standing: Standing; copies: number }>();
  for (const standing of [...city.buildings, ...city.favours.map((card) => ({ card, activated: false }))]) {
    const key = `${standing.card}-${standing.activated}`;
    stacks.set(key, { key, standing, copies: (stacks.get(key)?.copies ?? 0) + 1 });
  }
  return [...stacks.values()];
}

type TileProps = OnStage & {
  standing: Standing;
  copies?: number;
  chosen?: boolean;
  suggested?: boolean;
  onClick?(): void;
};

export function Tile({ stage, standing, copies = 1, chosen, suggested = false, onClick }: TileProps) {
  const face = stage.catalogue.face(standing.card);
  if (face.deck === "opes") return null;
  const building = face.deck === "buildings" ? face : null;
  const worth = building?.prestige ?? (face.effect?.type === "glory" ? face.effect.prestige : null);
  const state = building?.needs_activation ? (standing.activated ? "activated" : "dormant") : undefined;
  return (
    <button
      type="button"
      class="pr-tile"
      data-standing={face.id}
      data-category={categoryOf(face)}
      data-state={state}
      aria-pressed={chosen}
      onClick={onClick ?? (() => toast(readOut(face)))}
      {...tip(readOut(face))}
      {...suggestedIf(suggested)}
    >
      <Picture face={face} size="2.1rem" />
      <span class="pr-tile-name">{face.name}</span>
      {worth !== null && <b class="pr-tile-prestige">{worth}</b>}
      {copies > 1 && <b class="pr-tile-copies">{copies}×</b>}
      {state && <Icon art={ART.activate} size="1rem" label={t()[state]} class="pr-tile-state" />}
    </button>
  );
}

function Gauge({ stage, track, value }: OnStage & { track: (typeof TRACKS)[number]; value: number }) {
  const { lowest, highest } = stage.catalogue.components[track];
  return (
    <div class="pr-gauge" data-measure={track}>
      <small>{t().measures[track]}</small>
      <span class="pr-gauge-steps">
        {Array.from({ length: highest - lowest + 1 }, (_, index) => (
          <i key={index} data-reached={lowest + index <= value || undefined} />
        ))}
      </span>
      <Chip key={value} of={track} value={value} />
    </div>
  );
}

function Perks({ city }: { city: CityView }) {
  const { income, military, taxed } = perksOf(city);
  return (
    <p class="pr-perks">
      {!isEmpty(income) && (
        <span>
          {t().income} <Chips of={income} sign={1} />
        </span>
      )}
      {military > 0 && (
        <span>
          <Chip of="military" value={military} signed /> {t().measures.military}
        </span>
      )}
      {!taxed && <span>{t().noTax}</span>}
      {city.penalties > 0 && (
        <span>
          {t().penalties} <Chip of="prestige" value={-city.penalties} />
        </span>
      )}
      <span>{t().inHand(...city.hand)}</span>
    </p>
  );
}

/** A city's goods and tracks in one line. */
export function Stock({ stage, seat }: Props) {
  const city = stage.game.value.cities[seat];
  const stock = city && stockOf(city);
  return (
    <span class="pr-stock">
      {[...GOODS, ...TRACKS].map((asset) => (
        <span key={asset} {...tip(t().measures[asset])}>
          <Chip key={stock?.[asset]} of={asset} value={stock?.[asset] ?? 0} />
        </span>
      ))}
    </span>
  );
}

export function Summary({ stage, seat }: Props) {
  const city = stage.game.value.cities[seat];
  if (!city) return null;
  const [buildingCards, senateCards] = city.hand;
  const inHand = t().inHand(buildingCards, senateCards);
  return (
    <div class="pr-summary">
      <Stock stage={stage} seat={seat} />
      <span class="pr-held" role="img" aria-label={inHand} {...tip(inHand)}>
        <span data-deck="buildings">
          <Icon art={DECKS.buildings} size="0.8em" />
          {buildingCards}
        </span>
        <span data-deck="senate">
          <Icon art={DECKS.senate} size="0.8em" />
          {senateCards}
        </span>
      </span>
    </div>
  );
}
