/** The events of a table's log, grouped by version. */

export type LoggedEvent = {
  type: string;
  version: number;
  player?: string | null;
  name?: string;
  text?: string;
  spectator?: boolean;
  at?: number | null;
};

/** The events of one version of the table. */
export type Entry = { version: number; events: LoggedEvent[] };

export function entriesOf(events: Record<string, unknown>[]): Entry[] {
  const entries: Entry[] = [];
  for (const event of events as LoggedEvent[]) {
    const last = entries.at(-1);
    if (last?.version === event.version) last.events.push(event);
    else entries.push({ version: event.version, events: [event] });
  }
  return entries;
}
