/** The link to the player's history of finished games. */

import scroll from "icon:game-icons/scroll-unfurled";
import { PageLink } from "../../ui/PageLink";
import { t } from "../texts/en.ftl";

export function HistoryLink() {
  return <PageLink to="history" icon={scroll} title={t("history")} hint={t("historyHint")} />;
}
