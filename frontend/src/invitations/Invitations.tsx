/** The lists of invitations: all of them at home and in a club, and elsewhere only that a table is ready. */

import type { ReadonlySignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { SocketStatus } from "../net/socket/socket";
import { path } from "../router";
import { InvitationCard } from "./InvitationCard";
import { invitations, refreshInvitations, useFreeToBeSeated } from "./invitations";
import { t } from "./texts/en.ftl";

/** They are fetched again whenever the page's socket has connected, since news may have been missed. */
export function Invitations({ socket }: { socket: ReadonlySignal<SocketStatus> }) {
  useFreeToBeSeated();
  useEffect(
    () =>
      socket.subscribe((status) => (status === "live" || status === "blocked") && void refreshInvitations()),
    [socket],
  );
  const open = invitations.value.filter(({ kind }) => kind !== "seated");
  if (open.length === 0) return null;
  return (
    <section class="banners invitations" aria-label={t("invitations")}>
      {open.map((each) => (
        <InvitationCard key={each.table.code} invitation={each} />
      ))}
    </section>
  );
}

/** One at a time, so that they leave room for the page. */
export function TableIsReady() {
  const ready = invitations.value.find(
    ({ kind, table }) => kind === "seated" && path.value !== `t/${table.code}`,
  );
  return ready ? <InvitationCard key={ready.table.code} invitation={ready} /> : null;
}
