/** The lobby's list of seats, with who sits in each. */

import plus from "icon:lucide/plus";
import cross from "icon:lucide/x";
import type { Colour, SeatView } from "../../net/types.gen";
import { gameInfo } from "../../shell/server";
import { Occupant } from "../../table/players/Occupant";
import { t as levelTexts } from "../../table/players/texts/en.ftl";
import { sendCommand } from "../../table/send-command";
import { iAmHost, type Session } from "../../table/session";
import { t as tableTexts } from "../../table/texts/en.ftl";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton, type Question } from "../../ui/controls/ConfirmButton";
import { EMBLEMS, Emblem } from "../../ui/pieces/Emblem";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { t } from "./texts/en.ftl";
import "./seats.css";

export function Seats({ session }: { session: Session }) {
  const { table, you } = session.state.value;
  const host = iAmHost(table);
  const free = Array.from({ length: table.max_seats - table.seats.length }, (_, index) => index);
  const own = you.seat === null ? undefined : table.seats[you.seat];
  const remove = ({ player }: SeatView, seat: number) =>
    sendCommand(session, player ? { type: "remove_player", player } : { type: "remove_bot", seat });
  return (
    <>
      <ol class="seats">
        {table.seats.map((occupant, seat) => (
          <li key={occupant.player ?? occupant.name} class="seat" data-colour={occupant.colour}>
            <Occupant session={session} seat={occupant} />
            {occupant.player === table.host && <span class="badge">{tableTexts("host")}</span>}
            {occupant.bot && <span class="badge">{tableTexts(`level-${occupant.bot}`)}</span>}
            {host && seat !== you.seat && (
              <ConfirmButton
                tone="quiet"
                icon={cross}
                label={t("removeWho", { name: occupant.name })}
                question={occupant.player ? beforeRemoving(occupant.name) : null}
                onConfirm={() => remove(occupant, seat)}
              />
            )}
          </li>
        ))}
        {free.map((index) => (
          <li key={index} class="seat free">
            {table.expected[index] ? (
              <span class="one-line">{t("keptFor", { who: <bdi>{table.expected[index].name}</bdi> })}</span>
            ) : (
              t("freeSeat")
            )}
          </li>
        ))}
      </ol>
      {host && (
        <div class="seats-bots">
          {gameInfo(table.game)?.bots.map((level) => (
            <Button
              key={level}
              icon={plus}
              label={t(`addBot-${level}`)}
              disabled={free.length === 0}
              onClick={() => sendCommand(session, { type: "add_bot", level })}
            >
              {tableTexts(`level-${level}`)}
            </Button>
          ))}
        </div>
      )}
      {host && <p class="hint">{levelTexts("compared")}</p>}
      {own && <Colours session={session} own={own} />}
      {host &&
        table.removed.map(({ id, name }) => (
          <div key={id} class="seats-removed">
            <bdi class="one-line">{name}</bdi>
            <span class="badge">{t("removed")}</span>
            <Button onClick={() => sendCommand(session, { type: "readmit", player: id })}>
              {t("readmit")}
            </Button>
          </div>
        ))}
    </>
  );
}

function beforeRemoving(name: string): Question {
  const who = <bdi>{name}</bdi>;
  return { title: t("removeTitle", { who }), text: <p>{t("removeMeans", { who })}</p>, action: t("remove") };
}

function Colours({ session, own }: { session: Session; own: SeatView }) {
  const { seats } = session.state.value.table;
  return (
    <fieldset class="colours row">
      <legend class="label">{t("yourColour")}</legend>
      <div>
        {(Object.keys(EMBLEMS) as Colour[]).map((colour) => (
          <Button
            key={colour}
            tone="quiet"
            label={uiTexts(`colour-${colour}`)}
            aria-pressed={colour === own.colour}
            disabled={seats.some((seat) => seat !== own && seat.player !== null && seat.colour === colour)}
            onClick={() => sendCommand(session, { type: "choose_colour", colour })}
          >
            <Emblem colour={colour} />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
