import { useEffect, useMemo } from "preact/hooks";
import { keepCurrent, socketAt } from "../../identity/connect";
import { myId } from "../../identity/me";
import { api, type ListName } from "../../net/api";
import { LiveSocket } from "../../net/socket";
import { PagedTables } from "../../net/table-list";
import type { ListsChanged } from "../../net/types.gen";

function paged(name: ListName): PagedTables {
  return new PagedTables(async (cursor) =>
    name === "open" || myId.peek() ? api.tables(name, cursor) : { tables: [], next: null },
  );
}

function openLists() {
  const [open, mine, waiting] = [paged("open"), paged("mine"), paged("waiting")];
  const refresh = (lists: ListsChanged["lists"]) => {
    for (const list of lists.flatMap((name) => (name === "open" ? [open] : [mine, waiting])))
      void list.refresh();
  };
  const socket = new LiveSocket<ListsChanged | { type: "pong" }>({
    ...socketAt("/lists/ws"),
    onMessage: (message) => message.type === "lists_changed" && refresh(message.lists),
  });
  // Without waiting for the socket, which a proxy may never let through.
  refresh(["open", "mine"]);
  return { open, mine, waiting, socket };
}

/** The home page's lists of tables, kept current. */
export function useLists() {
  const lists = useMemo(openLists, []);
  useEffect(() => {
    const stop = keepCurrent(lists.socket);
    return () => {
      stop();
      lists.socket.close();
    };
  }, [lists]);
  return lists;
}
