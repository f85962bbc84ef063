import { localName } from "../../i18n/anonymous";
import type { Club } from "../../net/types.gen";
import { Link } from "../../ui/controls/Link";

type Props = { club: Club; id: string | null; name?: string };

/** A person's name, which leads to their page if they are a member. */
export function MemberLink({ club, id, name }: Props) {
  const member = club.members.find((each) => each.id === id);
  if (!member) return <bdi>{localName(name ?? "")}</bdi>;
  return (
    <Link to={`clubs/${club.id}?member=${id}`} class="club-link">
      <bdi>{member.name}</bdi>
    </Link>
  );
}
