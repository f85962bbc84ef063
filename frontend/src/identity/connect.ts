/** Opens sockets as the present player, and reopens them when that player changes. */

import { useEffect } from "preact/hooks";
import { socketUrl } from "../net/addresses";
import { api, serverAnswers } from "../net/api";
import { callerId } from "../net/caller";
import { serverNotice } from "../net/news";
import { LiveSocket } from "../net/socket/socket";
import { onWaking } from "../net/socket/waking";
import { myId, recheckIdentity } from "./me";

/** The part of a `LiveSocket`'s setup that connects to an API path as the present player. */
export function socketAt(path: string) {
  // A visitor's socket goes on as the player whom they become. A player's socket never changes to another player.
  let player = myId.peek();
  function url() {
    player ??= myId.peek();
    return socketUrl(`${path}?player=${player ?? callerId()}`);
  }
  return { url, serverAnswers, onUnauthenticated: recheckIdentity };
}

/** A new socket is told of a notice that is up, but not that one was taken down while the page had no socket. */
async function recheckNotice(): Promise<void> {
  const shown = serverNotice.peek();
  const info = shown && (await api.server().catch(() => null));
  if (info && serverNotice.peek() === shown) serverNotice.value = info.notice;
}

/** Checks the socket on waking and after a tap, and reopens it for a new identity. Returns a function that stops this. */
export function keepCurrent<Message>(socket: LiveSocket<Message>): () => void {
  let openedAs = myId.peek();
  const stopWaking = onWaking(() => socket.check());
  const taps = new AbortController();
  // A disabled control gets no click, and a keyboard makes nothing else.
  for (const type of ["pointerup", "click"])
    addEventListener(type, () => socket.checkSoon(), { capture: true, signal: taps.signal });
  const stopFollowing = myId.subscribe((id) => {
    if (id !== openedAs) socket.reopen();
    openedAs = id;
  });
  const stopRechecking = socket.status.subscribe((status) => status === "live" && void recheckNotice());
  return () => {
    stopRechecking();
    stopWaking();
    taps.abort();
    stopFollowing();
  };
}

/** Keeps a socket open on a page that has no other, so that it hears the server's news. */
export function useNews(): void {
  useEffect(() => {
    const socket = new LiveSocket({ ...socketAt("/lists/ws"), onMessage: () => {} });
    const stop = keepCurrent(socket);
    return () => {
      stop();
      socket.close();
    };
  }, []);
}
