/** Lists who is watching a table, and lets the host mute them. */

import eye from "icon:lucide/eye";
import type { Person } from "../../net/types.gen";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Switch } from "../../ui/controls/Switch";
import { Icon } from "../../ui/Icon";
import { iAmHost, type Session } from "../session";
import { t } from "../texts/en.ftl";
import { BlockSomeone } from "./BlockSomeone";
import "./spectators.css";

export function spectatorsAt({ feed, state }: Session): { named: Person[]; guests: number } {
  const { players = [], guests = 0 } = feed.presence.value ?? {};
  const { seats, imported, host } = state.value.table;
  const atTable = [...seats.map(({ player }) => player), imported ? host : null];
  return { named: players.filter(({ id }) => !atTable.includes(id)), guests };
}

export function Spectators({ session }: { session: Session }) {
  const { table } = session.state.value;
  const { named, guests } = spectatorsAt(session);
  const { attempt } = useAttempt();
  const host = iAmHost(table);
  const setMuted = (muted: boolean, player?: string) =>
    attempt(() => session.feed.send({ type: muted ? "mute" : "unmute", player }));
  // The host can unmute someone who has gone, too.
  const listed = new Map([...named, ...(host ? table.muted : [])].map((person) => [person.id, person]));
  return (
    <div>
      <ul class="spectators">
        {[...listed.values()].map(({ id, name }) => {
          const muted = table.muted.some((person) => person.id === id);
          return (
            <li key={id}>
              <Icon art={eye} />
              <bdi class="one-line">{name}</bdi>
              {muted && <span class="badge">{t("muted")}</span>}
              {host && id !== table.host && (
                <Button tone="quiet" onClick={() => setMuted(!muted, id)}>
                  {muted ? t("unmute") : t("mute")}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {guests > 0 && <p class="hint">{t("guests", { n: guests })}</p>}
      {listed.size + guests === 0 && <p class="hint">{t("nobodyWatches")}</p>}
      {host && (
        <Switch label={t("muteAll")} checked={table.spectators_muted} onChange={(on) => setMuted(on)} />
      )}
      <BlockSomeone session={session} />
    </div>
  );
}
