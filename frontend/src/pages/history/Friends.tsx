import hands from "icon:game-icons/shaking-hands";
import unfold from "icon:lucide/chevron-down";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { gameTitle } from "../../games/registry";
import type { Friend, GameEncounters } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { Empty } from "../../ui/feedback/Notice";
import { Icon } from "../../ui/Icon";
import { Section } from "../../ui/Section";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { t } from "./texts/en.ftl";

const FRIENDS_AT_FIRST = 8;
const PARTS = ["ahead", "level", "behind"] as const;

/** The player's record against each person they have played with. */
export function Friends({ friends }: { friends: Friend[] }) {
  const all = useSignal(false);
  const shown = all.value ? friends : friends.slice(0, FRIENDS_AT_FIRST);
  return (
    <Section title={t("friends")}>
      <div class="history-friends panel">
        {friends.length === 0 && <Empty icon={hands}>{t("noFriends")}</Empty>}
        {shown.map((friend, index) => (
          <details key={friend.id} open={index === 0}>
            <summary>
              <Tally encounters={friend}>
                <bdi>{friend.name}</bdi>
              </Tally>
              <Icon art={unfold} />
            </summary>
            <ul>
              {friend.games.map((encounters) => (
                <li key={encounters.game}>
                  <Tally encounters={encounters}>{gameTitle(encounters.game)}</Tally>
                </li>
              ))}
            </ul>
          </details>
        ))}
        {shown.length < friends.length && (
          <Button tone="quiet" class="table-more" onClick={() => (all.value = true)}>
            {uiTexts("more")}
          </Button>
        )}
      </div>
    </Section>
  );
}

type TallyProps = { encounters: Omit<GameEncounters, "game">; children: ComponentChildren };

function Tally({ encounters, children }: TallyProps) {
  const parts = PARTS.filter((part) => encounters[part] > 0);
  return (
    <span class="friend-tally">
      <strong class="one-line">{children}</strong>
      <span class="hint">{t("together", { n: encounters.played })}</span>
      <span class="history-bar">
        {parts.map((part) => (
          <i key={part} data-part={part} style={{ flexGrow: encounters[part] }} />
        ))}
      </span>
      <span class="friend-tally-parts">
        {parts.map((part) => (
          <span key={part} data-part={part}>
            {t(`part-${part}`, { n: encounters[part] })}
          </span>
        ))}
      </span>
    </span>
  );
}
