import { afterEach, beforeEach, vi } from "vitest";

/** Stands in for the browser's WebSocket in tests, which play the server's part. */
export class FakeSocket {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  static readonly CLOSED = 3;
  static all: FakeSocket[] = [];

  readyState = FakeSocket.CONNECTING;
  sent: Record<string, unknown>[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor() {
    FakeSocket.all.push(this);
  }

  static get latest(): FakeSocket {
    return FakeSocket.all.at(-1) as FakeSocket;
  }

  /** Puts it and a fake clock in place for each test of a file. */
  static install(): void {
    beforeEach(() => {
      FakeSocket.all = [];
      vi.useFakeTimers();
      vi.stubGlobal("WebSocket", FakeSocket);
    });
    afterEach(() => {
      vi.useRealTimers();
      vi.unstubAllGlobals();
    });
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = FakeSocket.CLOSED;
  }

  say(message: object): void {
    if (this.readyState === FakeSocket.CONNECTING) {
      this.readyState = FakeSocket.OPEN;
      this.onopen?.();
    }
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  hangUp(code = 1006): void {
    this.close();
    this.onclose?.({ code });
  }

  sentOf(type: string): Record<string, unknown>[] {
    return this.sent.filter((message) => message.type === type);
  }
}
