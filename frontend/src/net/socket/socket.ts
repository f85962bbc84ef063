/** The WebSocket client, with heartbeat and reconnection. */

import { signal } from "@preact/signals";
import { takeNews } from "../news";

/** `blocked`: the server answers HTTP, yet no socket opens. `closed`: refused for good. */
export type SocketStatus = "connecting" | "live" | "reconnecting" | "blocked" | "closed";

/** How often the socket considers a ping. A ping's delays below are rounded up to this. */
const TICK_MS = 500;
/** The silence after which it pings. With `SLOW_REPLY_MS`, a break shows on an idle page in under 10 s. */
const QUIET_MS = 7500;
/** The longest time between pings on a busy socket. Only a pong corrects the clock. */
const BUSY_MS = 30_000;
/** How long a change waits to be reported as seen. The server sends its notification after 6 s. */
const REPORT_MS = 3000;
/** How long a tap waits for a sign of life, such as the answer to its own command, before it pings. */
const TAP_MS = 200;
export const SLOW_REPLY_MS = 1200;
export const GIVE_UP_MS = 4000;
export const OPENING_MS = 8000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const FAILURES_UNTIL_BLOCKED = 3;

// The server closes with 4000 plus an HTTP status.
const UNAUTHENTICATED = 4401;
const FORBIDDEN = 4403;
const RATE_LIMITED = 4429;

export type SocketSetup<Message> = {
  url(): string;
  onMessage(message: Message): void;
  /** Called when this device was signed out, and then connects as a guest, or when its player may be banned. */
  onUnauthenticated(): void;
  serverAnswers(): Promise<boolean>;
  /** While it is true, a ping follows each change, and tells the server that this player needs no notification. */
  isLooking?(): boolean;
  /** True while something waits for proof that the server can be reached. */
  needsPong?(): boolean;
};

/** A WebSocket that notices when it has gone silent, and reconnects by itself. */
export class LiveSocket<Message> {
  readonly status = signal<SocketStatus>("connecting");

  readonly #setup: SocketSetup<Message>;
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);
  #socket: WebSocket | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #silence: ReturnType<typeof setTimeout>[] = [];
  #tap: ReturnType<typeof setTimeout> | undefined;
  #greeted = false;
  #pingedAt = 0;
  #heardAt = 0;
  /** When the first change came that is not yet reported as seen. */
  #changedAt: number | null = null;
  #failures = 0;
  #failuresWhileServerAnswers = 0;
  #failedToOpen = false;

  constructor(setup: SocketSetup<Message>) {
    this.#setup = setup;
    this.reopen();
  }

  /** Sends if the server's first message has arrived, and else does nothing. The caller resends after reconnecting. */
  send(message: object): void {
    if (this.#socket?.readyState !== WebSocket.OPEN || !this.#greeted) return;
    this.#socket.send(JSON.stringify(message));
    if (this.#silence.length > 0) return;
    this.#silence = [
      setTimeout(() => this.#showReconnecting(), SLOW_REPLY_MS),
      setTimeout(() => this.reopen(), GIVE_UP_MS),
    ];
  }

  /** Tests the connection now, for when the device wakes or its network changes. */
  check(): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping();
    else if (this.#socket?.readyState !== WebSocket.CONNECTING) this.reopen();
  }

  /** Tests the connection unless the server is heard from in a moment, for when the player has tapped. */
  checkSoon(): void {
    this.#tap ??= setTimeout(() => this.#ping(), TAP_MS);
  }

  reopen(): void {
    if (this.status.peek() === "closed") return;
    this.#discard();
    this.#showReconnecting();
    if (this.#failedToOpen) void this.#openIfServerAnswers();
    else this.#open();
  }

  close(): void {
    if (this.#setup.isLooking?.()) this.#ping();
    this.#discard();
    clearInterval(this.#ticker);
    this.status.value = "closed";
  }

  /** Firefox holds back each new socket after failed ones, by up to a minute, but not HTTP requests. */
  async #openIfServerAnswers(): Promise<void> {
    const patience = setTimeout(() => this.#retryLater(), OPENING_MS);
    this.#silence = [patience];
    const answers = await this.#setup.serverAnswers();
    if (!this.#silence.includes(patience)) return;
    // Where a socket has worked before, the cause is rather a server that is starting or stopping.
    const isSuspect = answers && this.#heardAt === 0;
    this.#failuresWhileServerAnswers = isSuspect ? this.#failuresWhileServerAnswers + 1 : 0;
    const isBlocked = this.#failuresWhileServerAnswers >= FAILURES_UNTIL_BLOCKED;
    this.status.value = isBlocked ? "blocked" : "reconnecting";
    if (answers) this.#open();
    else this.#retryLater();
  }

  #open(): void {
    this.#discard();
    const socket = new WebSocket(this.#setup.url());
    let opened = false;
    this.#socket = socket;
    this.#greeted = false;
    this.#pingedAt = Date.now();
    this.#silence = [setTimeout(() => this.#lost(null, opened), OPENING_MS)];
    socket.onopen = () => {
      opened = true;
      this.#failedToOpen = false;
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code, opened);
  }

  #hear(message: Message & { type?: string }): void {
    this.#endSilence();
    this.#greeted = true;
    this.#heardAt = Date.now();
    if (message.type === "patch" || message.type === "snapshot") this.#changedAt ??= this.#heardAt;
    // An error may come just before a close, so it does not show that the connection is good.
    if (message.type !== "error") {
      this.#failures = 0;
      this.#failuresWhileServerAnswers = 0;
      this.status.value = "live";
    }
    if (!takeNews(message)) this.#setup.onMessage(message);
  }

  #tick(): void {
    // The wall clock, unlike a timer, runs on while the device sleeps: the first tick after waking pings.
    const since = (time: number) => Math.abs(Date.now() - time);
    const isDue =
      since(this.#heardAt) >= QUIET_MS ||
      since(this.#pingedAt) >= BUSY_MS ||
      (this.#changedAt !== null && since(this.#changedAt) >= REPORT_MS && this.#setup.isLooking?.()) ||
      this.#setup.needsPong?.();
    if (isDue && this.#silence.length === 0) this.#ping();
  }

  #ping(): void {
    const looking = this.#setup.isLooking?.();
    this.#pingedAt = Date.now();
    if (looking) this.#changedAt = null;
    this.send({ type: "ping", looking });
  }

  #showReconnecting(): void {
    if (this.status.peek() === "live") this.status.value = "reconnecting";
  }

  #lost(code: number | null, opened: boolean): void {
    this.#discard();
    if (code === UNAUTHENTICATED || code === FORBIDDEN) this.#setup.onUnauthenticated();
    if (code !== null && code >= 4400 && code < 4500 && code !== UNAUTHENTICATED && code !== RATE_LIMITED) {
      this.close();
      return;
    }
    if (opened || this.status.peek() !== "blocked") this.status.value = "reconnecting";
    this.#failedToOpen = !opened;
    this.#retryLater();
  }

  #retryLater(): void {
    this.#discard();
    const longest = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Jitter keeps all clients from reconnecting at once after a restart.
    this.#retry = setTimeout(() => this.reopen(), longest * (0.5 + Math.random() / 2));
  }

  #endSilence(): void {
    clearTimeout(this.#tap);
    this.#tap = undefined;
    for (const timer of this.#silence.splice(0)) clearTimeout(timer);
  }

  #discard(): void {
    this.#endSilence();
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
