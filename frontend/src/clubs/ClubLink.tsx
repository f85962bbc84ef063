import temple from "icon:game-icons/greek-temple";
import type { ClubSummary } from "../net/types.gen";
import { PageLink } from "../ui/PageLink";
import { t } from "./texts/en.ftl";

export function ClubLink({ club: { id, name, members } }: { club: ClubSummary }) {
  return (
    <PageLink
      to={`clubs/${id}`}
      icon={temple}
      title={<bdi>{name}</bdi>}
      hint={t("members", { n: members })}
    />
  );
}
