/** Fetches a club, and again whenever its socket says that it has changed. */

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { keepCurrent, socketAt } from "../../identity/connect";
import { LiveSocket } from "../../net/socket/socket";
import type { Club } from "../../net/types.gen";
import { useFetched, usePolling } from "../../ui/fetched";
import { type ClubApi, clubApi } from "./api";

/** Nobody announces that a member has opened or closed some other page, which changes who is online. */
const REFRESH_MS = 45_000;

/** What the parts of a club's page share. */
export type OpenClub = {
  club: Club;
  api: ClubApi;
  /** Rises with each change. A part that fetches something of its own does so again. */
  revision: number;
  /** Makes a change, and resolves once `club` shows it. */
  change<Answer>(request: Promise<Answer>): Promise<Answer>;
};

export type InClub = { open: OpenClub };

export function useClub(id: string) {
  const api = useMemo(() => clubApi(id), [id]);
  const revision = useSignal(0);
  const fetched = useFetched(api.show, [revision.value]);
  usePolling(fetched, REFRESH_MS);
  const socket = useMemo(
    () =>
      new LiveSocket<{ type: string }>({
        ...socketAt(`/clubs/${id}/ws`),
        onMessage: ({ type }) => type === "club_changed" && revision.value++,
      }),
    [id],
  );
  useEffect(() => {
    const stop = keepCurrent(socket);
    // The server closes the socket of someone who was removed.
    const stopChecking = socket.status.subscribe((status) => status === "closed" && fetched.refresh());
    return () => {
      stopChecking();
      stop();
      socket.close();
    };
  }, [socket]);

  async function change<Answer>(request: Promise<Answer>): Promise<Answer> {
    const answer = await request;
    await fetched.refresh();
    if (socket.status.peek() !== "live") revision.value++;
    return answer;
  }
  const open: OpenClub | null = fetched.answer && {
    club: fetched.answer,
    api,
    revision: revision.value,
    change,
  };
  return { open, fetched, socket };
}
