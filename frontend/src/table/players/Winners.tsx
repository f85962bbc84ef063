/** Names a game's winners, or any other list of seats. */

import { listOf } from "../../i18n/format";
import type { SeatView } from "../../net/types.gen";
import { SeatName } from "../../ui/pieces/Emblem";
import { t } from "../texts/en.ftl";

export function namesOf(seats: SeatView[], chosen: number[]) {
  return listOf(chosen.map((seat) => <SeatName key={seat} seat={seats[seat]} />));
}

type Props = { seats: SeatView[]; winners: number[]; you?: number | null };

export function Winners({ seats, winners, you }: Props) {
  if (winners.length === 0) return t("nobodyWins");
  if (winners.length > 1) return t("shareWin", { who: namesOf(seats, winners) });
  return winners[0] === you ? t("youWin") : t("wins", { who: namesOf(seats, winners) });
}
