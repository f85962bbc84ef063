/** One table in a list of tables. */

import laurels from "icon:game-icons/laurels";
import speech from "icon:lucide/message-circle-more";
import type { ComponentChildren } from "preact";
import { t as alertTexts } from "../../alerts/texts/en.ftl";
import { gameEntry } from "../../games/registry";
import { withLocalName } from "../../i18n/anonymous";
import { shortTime, timeAgo } from "../../i18n/format";
import { dueAt } from "../../net/table-list";
import type { TableSummary } from "../../net/types.gen";
import { markAt } from "../../table/log/seen";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { SeatName } from "../../ui/pieces/Emblem";
import { t } from "./texts/en.ftl";

export function TableRow({ table, children }: { table: TableSummary; children?: ComponentChildren }) {
  const entry = gameEntry(table.game);
  if (!entry) return null;
  const awaited = table.my_turn || table.my_vote || table.seat_lost;
  const winnersFirst = table.seats
    .map((seat, index) => ({ seat, won: table.winners.includes(index) }))
    .sort((a, b) => Number(b.won) - Number(a.won));
  return (
    <li>
      <Link to={`t/${table.code}`} class={`table-row ${awaited ? "my-turn" : ""}`}>
        <span class="cover">
          <entry.Cover />
        </span>
        <span class="table-row-title one-line">
          {table.title && (
            <>
              <bdi>{table.title}</bdi> ·{" "}
            </>
          )}
          {table.is_practice && `${t("practice")} · `}
          {entry.texts().title}
        </span>
        <span class={`badge ${awaited ? "urgent" : ""}`}>{statusText(table)}</span>
        <span class="table-row-seats one-line">
          {winnersFirst.map(({ seat, won }) => (
            <span key={seat.colour}>
              <SeatName seat={withLocalName(seat)} />
              {won && <Icon art={laurels} size="1em" label={t("winner")} />}
            </span>
          ))}
        </span>
        <span class="table-row-time">
          {hasUnreadChat(table) && <Icon art={speech} class="table-row-unread" label={t("unreadChat")} />}{" "}
          {timeAgo(table.active_at)}
        </span>
        <Standing table={table} />
      </Link>
      {children}
    </li>
  );
}

/** A running game's round, the viewer's place in it, and the time that is left for the move. */
function Standing({ table }: { table: TableSummary }) {
  const { round, rounds, my_place, my_turn } = table;
  const due = dueAt(table);
  const facts = [
    round !== null && (rounds === null ? t("round", { round }) : t("roundOf", { round, rounds })),
    my_place !== null && t("place", { n: my_place }),
  ].filter(Boolean);
  if (facts.length === 0 && due === null) return null;
  return (
    <span class="table-row-standing">
      <span>{facts.join(" · ")}</span>
      {due !== null && (
        <span class={my_turn ? "table-row-due" : ""}>{t("due", { time: shortTime(due) })}</span>
      )}
    </span>
  );
}

/** For a table that this browser has never shown, only while it goes on. */
function hasUnreadChat({ code, last_chat, status }: TableSummary): boolean {
  const isOver = status === "finished" || status === "abandoned";
  return last_chat !== null && last_chat > (markAt("read", code) ?? (isOver ? last_chat : 0));
}

function statusText({
  status,
  my_turn,
  my_vote,
  my_seat,
  seat_lost,
  winners,
  seats,
  max_seats,
  imported,
}: TableSummary): string {
  if (imported) return t("imported");
  if (seat_lost) return t("seatLost");
  if (my_turn) return alertTexts("yourTurn");
  if (my_vote) return alertTexts("yourVote");
  if (status === "lobby") return t("seated", { taken: seats.length, seats: max_seats });
  if (status === "finished" && my_seat !== null) return winners.includes(my_seat) ? t("won") : t("lost");
  return t(`status-${status}`);
}
