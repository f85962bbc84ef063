/** The clubs that the player belongs to, for pages other than a club's own. */

import { myId } from "../identity/me";
import { api } from "../net/api";
import type { ClubSummary } from "../net/types.gen";
import { type Fetched, useFetched } from "../ui/fetched";

export function useOwnClubs(): Fetched<ClubSummary[]> {
  return useFetched(async () => (myId.peek() ? api.clubs() : []), [myId.value]);
}

/** Undefined for anyone but a member. */
export function useClubName(club: string): string | undefined {
  return useOwnClubs().answer?.find(({ id }) => id === club)?.name;
}
