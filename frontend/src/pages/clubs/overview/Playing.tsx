/** Who is online, the club's open and running tables, and the two ways to a new one. */

import plus from "icon:lucide/plus";
import { GameButtons } from "../../../games/GameButtons";
import { listOf } from "../../../i18n/format";
import { api } from "../../../net/api";
import type { TableList } from "../../../net/types.gen";
import { navigate } from "../../../router";
import { server } from "../../../shell/server";
import { DialogButton } from "../../../ui/controls/DialogButton";
import { More } from "../../../ui/Pages";
import { Section } from "../../../ui/Section";
import { TableRow } from "../../home/TableRow";
import { t as homeTexts } from "../../home/texts/en.ftl";
import { MemberLink } from "../MemberLink";
import type { InClub } from "../open-club";
import { t } from "./texts/en.ftl";
import { WishButton, Wishes } from "./Wishes";

const MOST_NAMED = 20;

export function Playing({ open }: InClub) {
  const { club } = open;
  const online = club.members.filter(({ is_online }) => is_online);
  const names = online.slice(0, MOST_NAMED).map(({ id }) => <MemberLink key={id} club={club} id={id} />);
  const others = online.length > MOST_NAMED ? [t("others", { n: online.length - MOST_NAMED })] : [];
  const create = async (game: string) =>
    navigate(`t/${(await api.createTable({ game, club: club.id })).state.table.code}`);
  const rows = ({ tables }: TableList) => (
    <ul class="table-list club-tables" aria-label={t("tables")}>
      {tables.map((table) => (
        <TableRow key={table.code} table={table} />
      ))}
    </ul>
  );
  return (
    <Section title={t("playing")} class="panel">
      {online.length > 0 && <p class="club-online">{t("online", { who: listOf([...names, ...others]) })}</p>}
      <Wishes open={open} />
      <div class="club-actions">
        <WishButton open={open} />
        <DialogButton
          icon={plus}
          heading={homeTexts("create")}
          content={() => <GameButtons games={server.value?.games ?? []} onChoose={create} />}
        >
          {homeTexts("create")}
        </DialogButton>
      </div>
      {club.tables.tables.length > 0 && rows(club.tables)}
      {club.tables.next && (
        <More fetchPage={open.api.tables} cursor={club.tables.next} revision={open.revision}>
          {rows}
        </More>
      )}
    </Section>
  );
}
