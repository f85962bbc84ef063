import type { ComponentChildren } from "preact";
import { Icon, type IconArt } from "./Icon";
import "./items.css";

/** A list whose rows each have a title, a line of detail and buttons. */
export function Items({ label, children }: { label?: string; children: ComponentChildren }) {
  return (
    <ul class="items" aria-label={label}>
      {children}
    </ul>
  );
}

type Props = {
  icon?: IconArt;
  title: ComponentChildren;
  detail?: ComponentChildren;
  children?: ComponentChildren;
};

export function Item({ icon, title, detail, children }: Props) {
  return (
    <li class="item">
      {icon && <Icon art={icon} size={22} />}
      <div class="item-text">
        <div class="item-title">{title}</div>
        {detail && <div class="hint">{detail}</div>}
      </div>
      {children}
    </li>
  );
}
