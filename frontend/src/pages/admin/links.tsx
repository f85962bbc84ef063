/** Links to the console's pages about one player or table. */

import type { Person } from "../../net/types.gen";
import { Link } from "../../ui/controls/Link";

export function PlayerLink({ person }: { person: Person }) {
  return (
    <Link to={`admin?player=${person.id}`} class="admin-link">
      <bdi>{person.name}</bdi>
    </Link>
  );
}

export function TableLink({ code }: { code: string }) {
  return (
    <Link to={`admin?table=${code}`} class="admin-link">
      <bdi>{code}</bdi>
    </Link>
  );
}
