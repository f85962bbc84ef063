import onward from "icon:lucide/chevron-right";
import type { ComponentChildren } from "preact";
import { Link } from "./controls/Link";
import { Icon, type IconArt } from "./Icon";
import "./page-link.css";

type Props = { to: string; icon: IconArt; title: ComponentChildren; hint: string };

/** A panel that leads to another page. */
export function PageLink({ to, icon, title, hint }: Props) {
  return (
    <Link to={to} class="page-link panel">
      <Icon art={icon} size={34} />
      <span>
        <strong>{title}</strong>
        <span class="hint">{hint}</span>
      </span>
      <Icon art={onward} />
    </Link>
  );
}
