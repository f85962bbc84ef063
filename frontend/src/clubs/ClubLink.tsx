import temple from "icon:game-icons/greek-temple";
import { partsOfDate } from "../i18n/format";
import type { ClubSummary } from "../net/types.gen";
import { PageLink } from "../ui/PageLink";
import { t } from "./texts/en.ftl";

const WHEN = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
} as const;

export function ClubLink({ club: { id, name, members, next_night } }: { club: ClubSummary }) {
  const hint = next_night
    ? t("nextNight", { time: partsOfDate(next_night, WHEN) })
    : t("members", { n: members });
  return <PageLink to={`clubs/${id}`} icon={temple} title={<bdi>{name}</bdi>} hint={hint} />;
}
