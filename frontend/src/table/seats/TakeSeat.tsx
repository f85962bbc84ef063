import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { problemText, reasonText } from "../../i18n/problems";
import { underFreeName } from "../../identity/me";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { SeatName } from "../../ui/pieces/Emblem";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

/** Offers the seat to someone who opened a one-time seat link. */
export function TakeSeat({ session }: { session: Session }) {
  const token = useSignal<string | null>(null);
  useEffect(() => {
    function readLink() {
      const given = new URLSearchParams(location.hash.slice(1)).get("seat");
      if (given === null) return;
      // The token gives its holder the seat, so it must stay out of the history and of an address that is passed on.
      history.replaceState(history.state, "", location.pathname + location.search);
      token.value = given;
    }
    readLink();
    addEventListener("hashchange", readLink);
    return () => removeEventListener("hashchange", readLink);
  }, []);
  if (token.value === null) return null;
  return (
    <Offer key={token.value} session={session} token={token.value} onClose={() => (token.value = null)} />
  );
}

function Offer({ session, token, onClose }: { session: Session; token: string; onClose(): void }) {
  const { gone, seats } = session.state.value.table;
  // With no seat gone, nobody need give a name to learn that the link is void.
  const refusal = useSignal(gone.length === 0 ? reasonText("seat_link_void") : null);
  const { busy, attempt } = useAttempt((problem) => (refusal.value = problemText(problem)));
  const take = () =>
    underFreeName(async () => {
      await session.feed.send({ type: "take_seat", token });
      onClose();
    });
  if (refusal.value)
    return (
      <Dialog key="refused" title={t("noSeat")} onClose={onClose}>
        <div class="stack">
          <p role="alert">{refusal.value}</p>
          <Button onClick={onClose}>{t("toTable")}</Button>
        </div>
      </Dialog>
    );
  const only = gone.length === 1 && seats[gone[0] ?? -1];
  return (
    <Dialog title={t("takeOver")} onClose={onClose}>
      <div class="stack">
        <p>{only ? t("offered", { who: <SeatName seat={only} /> }) : t("offeredAny")}</p>
        <p class="hint">{t("offerTerms")}</p>
        <div class="table-menu-buttons">
          <Button onClick={onClose}>{uiTexts("cancel")}</Button>
          <Button tone="primary" aria-busy={busy} onClick={() => attempt(take)}>
            {t("take")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
