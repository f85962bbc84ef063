import { socketUrl } from "../net/addresses";
import { serverAnswers } from "../net/api";
import type { LiveSocket } from "../net/socket";
import { onWaking } from "../net/waking";
import { myId, recheckIdentity } from "./me";

/** How this browser opens a socket at an API path. */
export function socketAt(path: string) {
  return { url: socketUrl(path), serverAnswers, onUnauthenticated: recheckIdentity };
}

/** Checks the socket on waking, and reopens it for a new identity. Returns a function that stops both. */
export function keepCurrent<Message>(socket: LiveSocket<Message>): () => void {
  let openedAs = myId.peek();
  const stopWaking = onWaking(() => {
    socket.check();
    recheckIdentity();
  });
  const stopFollowing = myId.subscribe((id) => {
    if (id !== openedAs) socket.reopen();
    openedAs = id;
  });
  return () => {
    stopWaking();
    stopFollowing();
  };
}
