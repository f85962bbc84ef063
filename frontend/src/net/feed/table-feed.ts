/** Keeps one table's state current from its socket's snapshots and patches, and sends its commands. */

import { batch, signal } from "@preact/signals";
import { randomHex } from "../random";
import { ServerClock } from "../socket/server-clock";
import { LiveSocket, type SocketSetup } from "../socket/socket";
import type {
  Command,
  EventPage,
  Patch,
  Presence,
  Problem,
  Snapshot,
  State,
  TableMessage,
} from "../types.gen";
import type { LoggedEvent } from "./entries";
import { EventLog } from "./event-log";
import { Outbox } from "./outbox";
import { applyPatch } from "./patch";
import { PatchBatcher } from "./patch-batcher";

/** While the server is busy, pages that show a log already spread their requests for it over this long. */
export const LOG_WAITS_MS = 60_000;
/** The same for a page that has missed no version, and only checks for a changed name or erased chat. */
const LOG_CHECK_WAITS_MS = 600_000;

export type Unsent<C = Command> = C extends Command ? Omit<C, "id"> : never;

export type FeedSetup = Omit<SocketSetup<TableMessage>, "onMessage" | "needsPong"> & {
  fetchEvents(before: number | null): Promise<EventPage>;
  /** The latest version that an earlier page has shown of this table. */
  lastSeen?: number;
};

/** The state, log and outbox of one table. */
export class TableFeed {
  readonly state = signal<State | null>(null);
  readonly version = signal(0);
  readonly presence = signal<Presence | null>(null);
  /** Why the server last refused the connection. */
  readonly problem = signal<Problem | null>(null);
  /** The version last seen before the feed had to skip ahead. */
  readonly skippedAfter = signal<number | null>(null);
  /** Rises whenever past events may have changed, as by a new name or erased chat. Copies of them are then outdated. */
  readonly revision = signal(0);
  /** Set if the server has lost versions that were shown here, as by a restore. Those up to `to` are still valid. */
  readonly wentBack = signal<{ to: number } | null>(null);
  readonly outbox = new Outbox((command) => this.socket.send(command));
  readonly clock = new ServerClock();
  readonly log: EventLog;
  readonly socket: LiveSocket<TableMessage>;
  /** If set, it gets the socket's messages first, and may delay passing them to `receive`. */
  gate: ((message: TableMessage) => void) | null = null;

  readonly #listeners = new Set<(events: LoggedEvent[], before: State) => void>();
  readonly #batcher = new PatchBatcher((message) => (this.gate ? this.gate(message) : this.receive(message)));
  readonly #lastSeen: number;
  #syncing = false;

  constructor({ fetchEvents, lastSeen = 0, ...socket }: FeedSetup) {
    this.#lastSeen = lastSeen;
    this.log = new EventLog({
      fetchPage: fetchEvents,
      onRefreshed: (contradictedAt) => {
        if (contradictedAt !== null) this.#goBackTo(contradictedAt - 1);
        this.outbox.resendHeld();
      },
    });
    this.socket = new LiveSocket({
      ...socket,
      onMessage: (message) => this.#batcher.receive(message),
      needsPong: () => this.log.needsRetry,
    });
  }

  /** Resolves once the command is in `state`, and rejects with a `Refusal`. */
  send(command: Unsent): Promise<void> {
    return this.outbox.post({ ...command, id: randomHex() });
  }

  /** `before` is the state that they have just changed. */
  onEvents(listener: (events: LoggedEvent[], before: State) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.socket.close();
    this.#batcher.discard();
    this.outbox.discardAll();
    this.log.close();
  }

  receive(message: TableMessage): void {
    switch (message.type) {
      case "snapshot":
        this.#startAfresh(message);
        break;
      case "patch":
        this.#advance(message);
        break;
      case "ack":
        if (message.version > this.version.value) this.#sync();
        else this.outbox.acknowledge(message.id);
        break;
      case "error":
        if (message.id === null) this.problem.value = message;
        else this.outbox.refuse(message.id, message);
        break;
      case "presence":
        this.presence.value = message;
        break;
      case "pong":
        this.clock.set(message.now);
        this.#syncing = false;
        if (message.version > this.version.value) this.#sync();
        this.log.retry();
        break;
    }
  }

  #startAfresh({ version, state, now, busy }: Snapshot): void {
    const known = this.version.value;
    const before = this.state.value;
    this.#syncing = false;
    // Only the log can tell whether the table was restored and then played on, so commands wait for it.
    const isAwaited = this.outbox.hold() || !before || version < known;
    const delayMs =
      busy && !isAwaited ? Math.random() * (version > known ? LOG_WAITS_MS : LOG_CHECK_WAITS_MS) : 0;
    batch(() => {
      this.state.value = state;
      this.version.value = version;
      this.clock.set(now);
      this.problem.value = null;
      this.log.outdate({ from: known, to: version, sameSeat: before?.you.seat === state.you.seat }, delayMs);
      if (version < (before ? known : this.#lastSeen)) this.#goBackTo(version);
      if (before && version > known) this.skippedAfter.value = known;
      if (before) this.revision.value++;
    });
  }

  #goBackTo(version: number): void {
    this.wentBack.value = { to: version };
    this.outbox.giveUpAll();
  }

  #advance(patch: Patch): void {
    if (patch.version <= this.version.value) return;
    const [before, state] = [this.state.value, this.#patched(patch)];
    if (before === null || state === null) {
      this.#sync();
      return;
    }
    batch(() => {
      this.state.value = state;
      this.version.value = patch.version;
      this.log.append(patch.events);
      if (!patch.events.some(({ type }) => type === "renamed" || type === "chat_deleted")) return;
      this.log.outdate({ from: patch.version, to: patch.version, sameSeat: true });
      this.revision.value++;
    });
    for (const listener of this.#listeners) listener(patch.events as LoggedEvent[], before);
  }

  #patched({ version, ops }: Patch): State | null {
    if (version !== this.version.value + 1) return null;
    try {
      return applyPatch(this.state.value, ops);
    } catch {
      return null;
    }
  }

  #sync(): void {
    if (!this.#syncing) this.socket.send({ type: "sync" });
    this.#syncing = true;
  }
}
