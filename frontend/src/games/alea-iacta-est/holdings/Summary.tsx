import { useState } from "preact/hooks";
import { labelled } from "../../../i18n/format";
import { Dialog } from "../../../ui/controls/Dialog";
import { explained } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { SeatName } from "../../../ui/pieces/Emblem";
import { ART } from "../pieces/art";
import { Die } from "../pieces/Die";
import { emblemOf, painted } from "../pieces/regions";
import { SenateCard } from "../pieces/SenateCard";
import { CardBack, Chip, Pile } from "../pieces/tiles";
import { colourOf, type OnStage, sheetOf } from "../stage";
import { t } from "../texts/en.ftl";
import { Holdings } from "./Holdings";

/** A summary of a player's holdings, as a button that opens them in full. */
export function Summary({ stage, seat }: OnStage & { seat: number }) {
  const [open, setOpen] = useState(false);
  const { players, layout, start } = stage.game.value;
  const player = players[seat];
  const sheet = sheetOf(stage, seat);
  if (!player || !sheet) return null;
  const cards = Object.keys(sheet.cards);
  const { components } = stage;
  const name = [
    t("holdingsOf", { name: stage.seats.value[seat]?.name ?? "" }),
    t("diceLeft", { n: player.dice }),
    t("chips", { n: player.chips }),
  ];
  return (
    <>
      <button type="button" class="alea-summary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="visually-hidden">{name.join(", ")}</span>
        <span class="alea-figures" aria-hidden="true">
          <Pile count={player.dice} about={t("diceLeft", { n: player.dice })}>
            <Die colour={colourOf(stage, seat)} face={5} />
          </Pile>
          <Pile
            count={player.chips}
            about={t("aboutChips", { n: player.chips, perPoint: components.chips_per_point })}
          >
            <Chip />
          </Pile>
          <Pile count={player.cards} about={labelled(t("category-senate"), player.cards)}>
            <CardBack />
          </Pile>
          {layout.temple && (
            <Pile
              count={player.fortuna.length}
              about={labelled(t("category-fortuna"), player.fortuna.length)}
            >
              <Icon art={ART.fortuna} />
            </Pile>
          )}
          <Pile count={sheet.unhoused.length} about={labelled(t("unhoused"), sheet.unhoused.length)}>
            <Icon art={ART.patrician} />
          </Pile>
          {start === seat && (
            <span class="alea-start" {...explained(t("startPlayer"))}>
              <Icon art={ART.start} size="1.1em" />
            </span>
          )}
        </span>
        <span class="alea-mini-homes">
          {sheet.homes.map(({ site, woman, man }, index) => (
            <span key={index} {...painted(components, typeof site === "string" ? null : site.colour)}>
              <Icon art={typeof site === "string" ? ART.card : emblemOf(components, site.colour)} size={15} />
              <i class={woman ? "taken" : ""} />
              <i class={man ? "taken" : ""} />
            </span>
          ))}
        </span>
      </button>
      {open && (
        <Dialog title={<SeatName seat={stage.seats.value[seat]} />} onClose={() => setOpen(false)}>
          <div class="stack alea-inspection">
            <Holdings stage={stage} seat={seat} />
            {cards.length < player.cards && <p class="hint">{t("withoutSecrets")}</p>}
            <div class="alea-deck">
              {cards.map((id) => (
                <SenateCard key={id} components={components} id={id} />
              ))}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
