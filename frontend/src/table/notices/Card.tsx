import cross from "icon:lucide/x";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { Icon, type IconArt } from "../../ui/Icon";
import { t } from "./texts/en.ftl";
import "./notices.css";

type Props = {
  icon: IconArt;
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** It waits for this viewer's answer. */
  asking?: boolean;
  onHide?(): void;
  /** Names the button that hides it, if it does not stay in the menu. */
  hideLabel?: string;
  /** Its buttons. */
  children?: ComponentChildren;
};

/** The layout of one notice: icon, title, detail and buttons. */
export function Card({ icon, title, detail, asking, onHide, hideLabel = t("hide"), children }: Props) {
  const id = useId();
  return (
    <article class={`table-notice ${asking ? "asking" : ""}`} aria-labelledby={id}>
      <Icon art={icon} size={24} />
      <div class="table-notice-text">
        <strong id={id}>{title}</strong>
        {detail && <div class="table-notice-detail">{detail}</div>}
      </div>
      <div class="table-notice-buttons">
        {children}
        {onHide && <Button tone="quiet" icon={cross} label={hideLabel} onClick={onHide} />}
      </div>
    </article>
  );
}
