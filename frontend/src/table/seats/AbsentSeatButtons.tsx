/** The buttons that propose a bot or a one-time link for an absent player's seat, and show that link. */

import bot from "icon:lucide/bot";
import link from "icon:lucide/link";
import { useSignal } from "@preact/signals";
import type { State } from "../../net/types.gen";
import { LocalWarning, publicUrl } from "../../shell/public-url";
import { Button } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/controls/Dialog";
import { QrCode } from "../../ui/controls/QrCode";
import { SeatName } from "../../ui/pieces/Emblem";
import { sendCommand } from "../send-command";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

/** The token of a seat's link, for those who voted for it. */
export function seatLinkToken(seat: number, { you }: State): string | undefined {
  return you.seat_links?.find((each) => each.seat === seat)?.token;
}

type Props = { session: Session; seat: number; onProposed?(): void };

/** The buttons for what can be done about a seat that is gone. */
export function AbsentSeatButtons({ session, seat, onProposed }: Props) {
  const state = session.state.value;
  const occupant = state.table.seats[seat];
  const token = seatLinkToken(seat, state);
  const url = token && publicUrl(`t/${state.table.code}#seat=${token}`);
  const linkOpen = useSignal(false);
  const propose = (question: "stand_in" | "seat_link") => () => {
    void sendCommand(session, { type: "propose", question, seat });
    onProposed?.();
  };
  return (
    <>
      {!occupant?.bot && (
        <Button icon={bot} onClick={propose("stand_in")}>
          {t("proposeBot")}
        </Button>
      )}
      {url ? (
        <Button tone="primary" icon={link} onClick={() => (linkOpen.value = true)}>
          {t("showLink")}
        </Button>
      ) : (
        <Button icon={link} onClick={propose("seat_link")}>
          {t("proposeLink")}
        </Button>
      )}
      {url && linkOpen.value && (
        <Dialog title={t("link")} onClose={() => (linkOpen.value = false)}>
          <div class="stack">
            <p>{t("linkGives", { who: <SeatName seat={occupant} /> })}</p>
            <CopyField label={t("link")} text={url} />
            <LocalWarning url={url} />
            <QrCode text={url} />
          </div>
        </Dialog>
      )}
    </>
  );
}
