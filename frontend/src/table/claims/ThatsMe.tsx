/** Lets someone who has lost their sign-in get their seat back: by signing in, or by asking the others. */

import person from "icon:lucide/user-round-search";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { problemText } from "../../i18n/problems";
import { me, myId, takeName } from "../../identity/me";
import { askToSignIn, SignInButton } from "../../identity/sign-in/SignIn";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Item, Items } from "../../ui/Items";
import { SeatName } from "../../ui/pieces/Emblem";
import { Section } from "../../ui/Section";
import { Card } from "../notices/Card";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

/** The people's seats that this viewer could be asking for. */
function seatsToOffer({ state }: Session): number[] {
  const { table, you } = state.value;
  const isOver = table.status === "finished" || table.status === "abandoned";
  const hasAsked = table.votes.some(({ claim }) => claim && claim.player === myId.value);
  if (you.seat !== null || isOver || hasAsked || table.claimants.some(({ id }) => id === myId.value))
    return [];
  return [...table.seats.keys()].filter(
    (seat) => table.seats[seat]?.player && !table.resigned.includes(seat),
  );
}

function isConnected({ feed, state }: Session, seat: number): boolean {
  return feed.presence.value?.players.some(({ id }) => id === state.value.table.seats[seat]?.player) ?? true;
}

/** Shown to a visitor without a name, and to any spectator once a player is not connected. They may be that player. */
export function ThatsMeCard({ session }: { session: Session }) {
  const isHidden = useSignal(false);
  const isLikely = useRef(!me.value);
  const seats = seatsToOffer(session);
  isLikely.current ||= seats.some((seat) => !isConnected(session, seat));
  if (isHidden.value || !isLikely.current || seats.length === 0) return null;
  return (
    <Card icon={person} title={t("yourSeat")} onHide={() => (isHidden.value = true)}>
      <SignInButton />
      <ThatsMeButton session={session} />
    </Card>
  );
}

type ButtonProps = { session: Session; onAsked?(): void; children?: string };

export function ThatsMeButton({ session, onAsked, children = t("thatsMe") }: ButtonProps) {
  const isOpen = useSignal(false);
  if (seatsToOffer(session).length === 0) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        {children}
      </Button>
      {isOpen.value && (
        <ThatsMeDialog session={session} onAsked={onAsked} onClose={() => (isOpen.value = false)} />
      )}
    </>
  );
}

function ThatsMeDialog({
  session,
  onAsked,
  onClose,
}: {
  session: Session;
  onAsked?(): void;
  onClose(): void;
}) {
  const { seats } = session.state.value.table;
  const refusal = useSignal<string | null>(null);
  const { busy, attempt } = useAttempt((problem) => (refusal.value = problemText(problem)));

  useEffect(() => {
    refusal.value = null;
  }, [
    seatsToOffer(session)
      .filter((seat) => isConnected(session, seat))
      .join(),
  ]);

  async function claim(seat: number) {
    refusal.value = null;
    if (!me.value) await takeName(seats[seat]?.name ?? "");
    await session.feed.send({ type: "claim_seat", seat });
    onClose();
    onAsked?.();
  }

  function signInInstead() {
    onClose();
    void askToSignIn();
  }

  return (
    <Dialog title={t("whichSeat")} onClose={onClose}>
      <div class="stack">
        <p class="hint">{t("othersConfirm")}</p>
        <Items>
          {seatsToOffer(session).map((seat) => (
            <Item
              key={seat}
              title={<SeatName seat={seats[seat]} />}
              detail={isConnected(session, seat) && t("connected")}
            >
              <Button
                tone={isConnected(session, seat) ? "plain" : "primary"}
                label={t("thatsMeWho", { name: seats[seat]?.name ?? "" })}
                aria-busy={busy}
                onClick={() => attempt(() => claim(seat))}
              >
                {t("thatsMe")}
              </Button>
            </Item>
          ))}
        </Items>
        {refusal.value && (
          <p class="problem" role="alert">
            {refusal.value}
          </p>
        )}
        <Section title={t("allGames")}>
          <p class="hint">{t("allGamesHint")}</p>
          <SignInButton onClick={signInInstead} />
        </Section>
      </div>
    </Dialog>
  );
}
