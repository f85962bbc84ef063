/** Fetches the home page's lists of tables, and again whenever the server says that they have changed. */

import { useEffect, useMemo } from "preact/hooks";
import { keepCurrent, socketAt } from "../../identity/connect";
import { myId } from "../../identity/me";
import { admitted, unlessPassphraseNeeded } from "../../identity/passphrase";
import { api, type ListName } from "../../net/api";
import { LiveSocket } from "../../net/socket/socket";
import { PagedTables } from "../../net/table-list";
import type { ListsChanged, ListsMessage } from "../../net/types.gen";

function paged(name: ListName): PagedTables {
  return new PagedTables(async (cursor) => {
    const mayAsk = name === "open" ? admitted.peek() : myId.peek() !== null;
    const page = mayAsk && (await unlessPassphraseNeeded(() => api.tables(name, cursor)));
    return page || { tables: [], next: null };
  });
}

function openLists() {
  const [open, mine, waiting] = [paged("open"), paged("mine"), paged("waiting")];
  const refresh = (lists: ListsChanged["lists"]) => {
    for (const list of lists.flatMap((name) => (name === "open" ? [open] : [mine, waiting])))
      void list.refresh();
  };
  const socket = new LiveSocket<ListsMessage>({
    ...socketAt("/lists/ws"),
    onMessage: (message) => message.type === "lists_changed" && refresh(message.lists),
  });
  // Fetch without waiting for the socket, which a proxy may never let through.
  refresh(["open", "mine"]);
  return { open, mine, waiting, socket };
}

/** The home page's lists of tables, kept current. */
export function useLists() {
  const lists = useMemo(openLists, []);
  useEffect(() => {
    const stop = keepCurrent(lists.socket);
    // The server checks the passphrase only when a socket opens, so reopen it once the passphrase is given.
    let openedAs = admitted.peek();
    const stopFollowing = admitted.subscribe((now) => {
      if (now && !openedAs) {
        lists.socket.reopen();
        void lists.open.refresh();
      }
      openedAs = now;
    });
    // The passphrase may have changed while disconnected, and the socket then reports nothing about the open list.
    const stopChecking = lists.socket.status.subscribe(
      (status) => status === "live" && void lists.open.refresh(),
    );
    return () => {
      stopChecking();
      stopFollowing();
      stop();
      lists.socket.close();
    };
  }, [lists]);
  return lists;
}
