/** The link to the player's history of finished games. */

import scroll from "icon:game-icons/scroll-unfurled";
import onward from "icon:lucide/chevron-right";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { t } from "../texts/en.ftl";
import "./history-link.css";

export function HistoryLink() {
  return (
    <Link to="history" class="history-link panel">
      <Icon art={scroll} size={34} />
      <span>
        <strong>{t("history")}</strong>
        <span class="hint">{t("historyHint")}</span>
      </span>
      <Icon art={onward} />
    </Link>
  );
}
