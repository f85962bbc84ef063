import book from "icon:lucide/book-open";
import eye from "icon:lucide/eye";
import map from "icon:lucide/map";
import menu from "icon:lucide/menu";
import speech from "icon:lucide/message-circle";
import people from "icon:lucide/users";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls/Button";
import { UnreadBadge } from "../log/UnreadBadge";
import { Menu } from "../menu/Menu";
import { RulesDialog } from "../menu/RulesDialog";
import { spectatorsAt } from "../players/Spectators";
import type { Session } from "../session";
import { t } from "../texts/en.ftl";
import { type Layout, tabButton } from "./layout";

type Props = { session: Session; layout: Layout; unread: number; hintButton?: ComponentChildren };

/** The buttons for the rules and the menu, and on a phone the tabs for board, players and chat. */
export function Toolbar({ session, layout, unread, hintButton }: Props) {
  const dialog = useSignal<"rules" | "menu" | null>(null);
  const close = () => (dialog.value = null);
  const { named, guests } = spectatorsAt(session);
  const watchers = named.length + guests;
  return (
    <>
      <nav class="toolbar" aria-label={t("table")}>
        <h1 class="one-line">
          <bdi>{session.state.value.table.title ?? session.entry.texts().title}</bdi>
        </h1>
        <Button icon={map} {...tabButton(layout, "board")}>
          {t("board")}
        </Button>
        <Button icon={people} {...tabButton(layout, "players")}>
          {t("players")}
        </Button>
        <Button icon={speech} {...tabButton(layout, "log")}>
          {t("logTab")}
          <UnreadBadge count={unread} />
        </Button>
        {hintButton}
        {watchers > 0 && (
          <Button
            tone="quiet"
            class="toolbar-watchers"
            icon={eye}
            label={t("watchers", { n: watchers })}
            onClick={() => (dialog.value = "menu")}
          >
            {watchers}
          </Button>
        )}
        <Button
          tone="quiet"
          icon={book}
          data-guide="rules"
          label={t("rules")}
          onClick={() => (dialog.value = "rules")}
        >
          <span class="toolbar-word">{t("rules")}</span>
        </Button>
        <Button tone="quiet" icon={menu} label={t("menu")} onClick={() => (dialog.value = "menu")}>
          <span class="toolbar-word">{t("menu")}</span>
        </Button>
      </nav>
      {dialog.value === "rules" && <RulesDialog {...session} state={session.state.value} onClose={close} />}
      {dialog.value === "menu" && <Menu session={session} layout={layout} onClose={close} />}
    </>
  );
}
