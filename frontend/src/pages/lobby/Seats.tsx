/** The lobby's list of seats, with who sits in each. */

import plus from "icon:lucide/plus";
import cross from "icon:lucide/x";
import { account, changingAccount } from "../../identity/account";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import type { Colour, SeatView } from "../../net/types.gen";
import { gameInfo } from "../../shell/server";
import { ratingOf } from "../../table/players/BotLevel";
import { Occupant } from "../../table/players/Occupant";
import { t as levelTexts } from "../../table/players/texts/en.ftl";
import { sendCommand } from "../../table/send-command";
import { iAmHost, type Session } from "../../table/session";
import { t as tableTexts } from "../../table/texts/en.ftl";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton, type Question } from "../../ui/controls/ConfirmButton";
import { ColourChoice } from "../../ui/pieces/ColourChoice";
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
        <fieldset class="seats-bots">
          <legend>{t("addABot")}</legend>
          {gameInfo(table.game)?.bots.map((level) => (
            <Button
              key={level}
              icon={plus}
              label={t(`addBot-${level}`)}
              aria-description={String(ratingOf(level))}
              disabled={free.length === 0}
              onClick={() => sendCommand(session, { type: "add_bot", level })}
            >
              {levelTexts(`name-${level}`)} <small data-rating={ratingOf(level)} />
            </Button>
          ))}
        </fieldset>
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

/** A player's first choice becomes their favourite. */
function Colours({ session, own }: { session: Session; own: SeatView }) {
  const others = session.state.value.table.seats.filter((seat) => seat !== own && seat.player !== null);
  function choose(colour: Colour) {
    void sendCommand(session, { type: "choose_colour", colour });
    if (account.value?.colour === null) changingAccount(api.setColour(colour)).catch(problemOf);
  }
  return (
    <ColourChoice
      label={t("yourColour")}
      chosen={own.colour}
      taken={others.map(({ colour }) => colour)}
      onChoose={choose}
    />
  );
}
