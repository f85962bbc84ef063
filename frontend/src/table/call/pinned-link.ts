import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { callChanges } from "../../net/news";
import type { State } from "../../net/types.gen";
import { useFetched } from "../../ui/fetched";

/** Keeps the link to a table's call in `url`, for as long as the viewer has a seat. */
export function useCall({ table: { code }, you }: State, url: Signal<string | null>): void {
  const isSeated = you.seat !== null;
  const { answer } = useFetched(
    async () => (isSeated ? api.call(code) : null),
    [code, isSeated, callChanges.value],
  );
  useEffect(() => {
    url.value = isSeated ? (answer?.url ?? null) : null;
  }, [answer, isSeated]);
}
