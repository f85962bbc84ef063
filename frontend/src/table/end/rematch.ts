import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { invitationChanges } from "../../net/news";
import type { State } from "../../net/types.gen";
import { useFetched } from "../../ui/fetched";

/** The table of a game's rematch. It is `none` also if that was closed, or cannot be had. */
export type Rematch = State | "none" | "loading";

/** Keeps `rematch` current. Its players are invited to that table, and so hear when its seats change. */
export function useRematch({ table: { rematch: code } }: State, rematch: Signal<Rematch>): void {
  const { answer, problem } = useFetched(
    async () => (code ? api.table(code) : null),
    [code, code && invitationChanges.value],
  );
  useEffect(() => {
    const next = answer?.state;
    if (!code || problem) rematch.value = "none";
    else if (next?.table.code !== code) rematch.value = "loading";
    else rematch.value = next.table.status === "abandoned" ? "none" : next;
  }, [code, answer, problem]);
}
