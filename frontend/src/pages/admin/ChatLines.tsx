import trash from "icon:lucide/trash";
import { excerpt, timeAgo } from "../../i18n/format";
import type { ChatLine } from "../../net/types.gen";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { WhenFetched } from "../../ui/feedback/Notice";
import type { Fetched } from "../../ui/fetched";
import { Item, Items } from "../../ui/Items";
import { adminApi } from "./api";
import { PlayerLink, TableLink } from "./links";
import { t } from "./texts/en.ftl";

/** The latest lines of chat, each with a button that deletes it, and with its table or its author. */
export function ChatLines({ fetched, by }: { fetched: Fetched<ChatLine[]>; by: "table" | "player" }) {
  function item(line: ChatLine) {
    const text = <bdi class="as-typed">{line.text}</bdi>;
    const source = by === "table" ? <TableLink code={line.table} /> : <PlayerLink person={line.player} />;
    return (
      <Item
        key={`${line.table} ${line.line}`}
        title={text}
        detail={
          <>
            {source} · {timeAgo(line.at)}
          </>
        }
      >
        <ConfirmButton
          tone="quiet"
          icon={trash}
          label={t("deleteLine", { text: excerpt(line.text) })}
          question={{
            title: t("deleteLineTitle", { who: <bdi>{line.player.name}</bdi> }),
            text: <p>{text}</p>,
            action: t("deleteIt"),
          }}
          onConfirm={() => adminApi.deleteLine(line).then(fetched.refresh)}
        />
      </Item>
    );
  }
  return (
    <WhenFetched fetched={fetched}>
      {(lines) => (lines.length > 0 ? <Items>{lines.map(item)}</Items> : <p class="hint">{t("noChat")}</p>)}
    </WhenFetched>
  );
}
