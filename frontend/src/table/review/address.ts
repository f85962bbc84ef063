/** Opens and closes a review by changing the page's address. The review itself is loaded when it is first opened. */

import { computed } from "@preact/signals";
import { navigate, query } from "../../router";

const OVER_THE_RESULT = "review over the result";

/** Also true in a replay that was opened from the review, which then remarks on the costly decisions. */
export const isReviewing = computed(() => query.value.has("review"));

export function reviewPath(code: string): string {
  return `t/${code}?review`;
}

export function openReview(code: string): void {
  navigate(reviewPath(code), { state: OVER_THE_RESULT });
}

export function closeReview(code: string): void {
  if (history.state === OVER_THE_RESULT) history.back();
  else navigate(`t/${code}`, { replace: true });
}
