import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { callChanges } from "../../net/news";
import { problemOf } from "../../net/refusal";
import type { Call, State } from "../../net/types.gen";

/** Keeps the link to a table's call in `url`, for as long as the viewer has a seat. */
export function useCall({ table: { code }, you }: State, url: Signal<string | null>): void {
  const isSeated = you.seat !== null;
  useEffect(() => {
    let isCurrent = true;
    function show(call: Call) {
      if (isCurrent) url.value = call.url;
    }
    if (isSeated) api.call(code).then(show, problemOf);
    else url.value = null;
    return () => (isCurrent = false);
  }, [code, isSeated, callChanges.value]);
}
