import type { ComponentProps } from "preact";
import { Icon, type IconArt } from "../Icon";

type Props = Omit<ComponentProps<"button">, "class" | "icon" | "label"> & {
  tone?: "plain" | "primary" | "quiet";
  icon?: IconArt;
  /** Names a button that shows only its icon, or too little text. */
  label?: string;
  class?: string;
};

export function Button({ tone = "plain", icon, label, class: extra = "", children, ...rest }: Props) {
  const shape = children === undefined ? "icon-only" : "";
  return (
    <button
      type="button"
      class={`button ${tone} ${shape} ${extra}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon art={icon} />}
      {children}
    </button>
  );
}
