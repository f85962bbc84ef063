/** A fight, revealed in the rulebook's order: the tokens, the Gauls, then city by city. */

import cross from "icon:lucide/x";
import { figure } from "../../../i18n/format";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { SeatName } from "../../../ui/pieces/Emblem";
import { t as ui } from "../../../ui/texts/en.ftl";
import { ART } from "../art";
import { CityPicture, Flames } from "../city/CityPicture";
import { gaul } from "../drawings/pictures";
import { Chip, CombatTokens, Disc, PenaltyMark } from "../pieces/Chips";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { Bellum, Fight, Stand } from "../types.gen";
import "./fight.css";
import { labelled } from "../../../i18n/format";

const MOST_GAULS = 12;

export function FightScene({ stage, fight }: OnStage & { fight: Fight }) {
  const title = t("fight-title", { round: fight.gauls.round });
  return (
    <section key={fight.gauls.round} class="pr-overlay pr-fight" aria-label={title}>
      <h2>{title}</h2>
      <Button tone="quiet" icon={cross} label={ui("close")} onClick={() => (stage.fight.value = null)} />
      <div class="pr-fight-field">
        <div class="pr-horde" aria-hidden="true">
          {Array.from({ length: Math.min(MOST_GAULS, fight.gauls.strength + 2) }, (_, index) => (
            <img key={index} src={gaul(index)} alt="" style={{ "--order": index }} />
          ))}
        </div>
        <div class="pr-fight-tokens">
          <h3>{t("fight-tokens")}</h3>
          <CombatTokens class="pr-fight-played" tokens={fight.tokens} seats={stage.seats.value} />
        </div>
        <Gauls card={fight.gauls} />
      </div>
      <SumLegend />
      <ol class="pr-stands" data-guide="stands">
        {fight.stands.map((stand, seat) => (
          <CityStand key={seat} stage={stage} seat={seat} stand={stand} />
        ))}
      </ol>
    </section>
  );
}

export function Penalties({ card }: { card: Bellum }) {
  return (
    <>
      {card.penalties.map((penalty, index) => (
        <span key={index}>
          {index > 0 && <i> {t("fight-otherwise")} </i>}
          <PenaltyMark penalty={penalty} />
        </span>
      ))}
    </>
  );
}

export function Gauls({ card }: { card: Bellum }) {
  return (
    <div class="pr-gauls">
      <p class="pr-gauls-title">{t("fight-gauls")}</p>
      <p class="pr-gauls-strength">
        <Icon art={ART.gauls} size="1.3em" label={t("measure-strength")} />
        {card.strength}
      </p>
      <p class="pr-gauls-penalties">
        <i>{t("fight-penalty")}</i>
        <Penalties card={card} />
      </p>
    </div>
  );
}

/** The legend of the sums below it. It is hidden from screen readers, since each term has its own label. */
function SumLegend() {
  return (
    <p class="pr-fight-key" aria-hidden="true">
      {(["morale", "defence", "military"] as const).map((term) => (
        <span key={term}>
          <Disc of={term} /> {t(`measure-${term}`)} +
        </span>
      ))}
      <span>{t("fight-tokensShort")} =</span>
      <span>
        <Disc of="strength" /> {t("measure-strength")}
      </span>
    </p>
  );
}

function CityStand({ stage, seat, stand }: OnStage & { seat: number; stand: Stand }) {
  const occupant = stage.seats.value[seat];
  return (
    <li style={{ "--order": seat }} data-colour={occupant?.colour} data-held={stand.penalty === null}>
      <CityPicture stage={stage} seat={seat}>
        {stand.penalty && <Flames />}
      </CityPicture>
      <span class="one-line">
        <SeatName seat={occupant} />
      </span>
      <span class="pr-stand-sum">
        <Chip of="morale" value={stand.morale} />
        <Chip of="defence" value={stand.defence} signed />
        <Chip of="military" value={stand.military} signed />
        <span
          class="pr-stand-tokens"
          role="img"
          aria-label={labelled(t("fight-tokens"), figure(stand.tokens, true))}
        >
          {figure(stand.tokens, true)}
        </span>
        =
        <Chip of="strength" value={stand.strength} />
      </span>
      <b class="pr-stand-outcome">
        <Icon art={stand.penalty ? ART.lost : ART.held} />{" "}
        {stand.penalty ? t("fight-falls") : t("fight-holds")}
      </b>
      <span class="pr-stand-penalty">{stand.penalty && <PenaltyMark penalty={stand.penalty} />}</span>
    </li>
  );
}
