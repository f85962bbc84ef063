import { Link } from "./controls/Link";
import "./tabs.css";

type Props = { label: string; tabs: { to: string; name: string; isCurrent: boolean }[] };

/** A row of links to the parts of a page. */
export function Tabs({ label, tabs }: Props) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ to, name, isCurrent }) => (
        <Link key={to} to={to} class={`button ${isCurrent ? "primary" : ""}`} isCurrent={isCurrent}>
          {name}
        </Link>
      ))}
    </nav>
  );
}
