import { useState } from "preact/hooks";
import { labelled } from "../../../i18n/format";
import { Dialog } from "../../../ui/controls/Dialog";
import { tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { SeatName } from "../../../ui/pieces/Emblem";
import { ART, TREASURES } from "../pieces/art";
import { Token } from "../pieces/pieces";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import { capitalOf } from "../wording/capital";
import { holdingInWords } from "../wording/sentences";
import { KINDS, stackOf } from "./stacks";
import { Tableau } from "./Tableau";
import "./holdings.css";

/** A summary of a player's holdings, as a button that opens their full board. */
export function Summary({ stage, seat }: OnStage & { seat: number }) {
  const [open, setOpen] = useState(false);
  const holding = stage.ownership.value.holdings[seat];
  if (!holding) return null;
  const figures = [
    { art: ART.road, label: t("roadsLeft"), value: holding.roadsLeft },
    { art: ART.way, label: t("pointsFromWays", { rome: capitalOf(stage.components) }), value: holding.ways },
    { art: ART.city, label: t("pointsFromCities"), value: holding.worth.cities },
    { art: ART.treasure, label: t("pointsFromTreasures"), value: holding.treasureWorth },
  ];
  return (
    <>
      <button
        type="button"
        class="ce-summary"
        data-guide={`holdings-${seat}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="visually-hidden">
          {labelled(t("boardOf", { name: stage.seats.value[seat]?.name ?? "" }), holdingInWords(holding))}
        </span>
        <span class="ce-figures" aria-hidden>
          {figures.map(({ art, label, value }) => (
            <span key={label} {...tip(label)}>
              <Icon art={art} /> {value}
            </span>
          ))}
        </span>
        <span class="ce-stacks" aria-hidden>
          {KINDS.map((kind) => {
            const { length } = stackOf(kind, holding.treasures);
            return (
              <span key={kind} class="ce-stack">
                {length ? <Token treasure={kind} /> : <Icon art={TREASURES[kind]} class="ce-lacking" />}
                {length > 1 && <b>{length}</b>}
              </span>
            );
          })}
        </span>
      </button>
      {open && (
        <Dialog title={<SeatName seat={stage.seats.value[seat]} />} onClose={() => setOpen(false)}>
          <Tableau stage={stage} holding={holding} />
        </Dialog>
      )}
    </>
  );
}
