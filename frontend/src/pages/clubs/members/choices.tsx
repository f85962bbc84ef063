/** How members are shown in lists. */

import type { ClubMember } from "../../../net/types.gen";
import { t } from "./texts/en.ftl";

export function OnlineMark({ member }: { member: ClubMember }) {
  return member.is_online ? <span class="club-online hint">{t("online")}</span> : null;
}

/** Members as the choices of `Checkboxes`, by name. */
export function asChoices(members: ClubMember[]) {
  return [...members]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((member) => ({
      id: member.id,
      name: (
        <>
          <bdi>{member.name}</bdi> <OnlineMark member={member} />
        </>
      ),
    }));
}
