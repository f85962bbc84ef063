/** The lobby's settings, which only the host can change. */

import { useRef } from "preact/hooks";
import type { Configure } from "../../net/types.gen";
import { gameInfo } from "../../shell/server";
import { SeatHints } from "../../table/hints/SeatHints";
import { sendCommand } from "../../table/send-command";
import { iAmHost, type Session } from "../../table/session";
import { Choice } from "../../ui/controls/Choice";
import { LineForm } from "../../ui/controls/LineForm";
import { Switch } from "../../ui/controls/Switch";
import { GameOptions } from "./GameOptions";
import { PaceChoice } from "./PaceChoice";
import { SeatCount } from "./SeatCount";
import { t } from "./texts/en.ftl";

export function Settings({ session }: { session: Session }) {
  const { table } = session.state.value;
  const disabled = !iAmHost(table);
  const configure = (change: Omit<Configure, "type" | "id">) =>
    sendCommand(session, { type: "configure", ...change });
  // The server takes all options at once, so a change builds on the previous one while that is unanswered.
  const unanswered = useRef<Configure["options"]>(null);
  async function setOption(name: string, value: unknown) {
    const options = { ...(unanswered.current ?? table.options), [name]: value };
    unanswered.current = options;
    await configure({ options });
    if (unanswered.current === options) unanswered.current = null;
  }
  // The table keeps its component set, even once the server no longer offers it.
  const offered = gameInfo(table.game)?.component_sets.map(({ name }) => name) ?? [];
  const sets = [...new Set([...offered, table.component_set])];
  return (
    <>
      {disabled && <p class="hint">{t("hostDecides")}</p>}
      {!disabled && (
        <LineForm
          key={table.title}
          label={t("tableName")}
          action={t("nameIt")}
          initial={table.title ?? ""}
          field={{ required: false, autocomplete: "off", placeholder: t("tableName") }}
          tone="plain"
          onSubmit={async (title) => void (await session.feed.send({ type: "configure", title }))}
        />
      )}
      <PaceChoice pace={table.pace} disabled={disabled} onChange={(pace) => configure({ pace })} />
      {sets.length > 1 && (
        <Choice
          label={t("components")}
          hint={t("componentsHint")}
          values={sets}
          names={{ standard: t("standard") }}
          value={table.component_set}
          disabled={disabled}
          onChange={(name) => configure({ component_set: name })}
        />
      )}
      <GameOptions game={table.game} options={table.options} disabled={disabled} onChange={setOption} />
      <SeatCount session={session} />
      <Switch
        label={t("hints")}
        hint={t("hintsHint")}
        checked={table.hints}
        disabled={disabled}
        onChange={(hints) => configure({ hints })}
      />
      {table.seats.filter(({ player }) => player).length > 1 && <SeatHints session={session} />}
      <Switch
        label={t("listed")}
        hint={t("listedHint")}
        checked={table.listed}
        disabled={disabled}
        onChange={(listed) => configure({ listed })}
      />
    </>
  );
}
