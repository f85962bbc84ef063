import laurels from "icon:game-icons/laurels";
import type { ComponentChildren } from "preact";
import { Icon, type IconArt } from "../Icon";
import { t } from "../texts/en.ftl";
import { useTitle } from "./title";
import "./notice.css";

type Props = { icon: IconArt; title: string; children?: ComponentChildren };

/** An icon, a heading and a text that fill a page, and set the tab's title. */
export function Notice({ icon, title, children }: Props) {
  useTitle(title);
  return (
    <section class="notice panel">
      <Icon art={icon} size={72} />
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </section>
  );
}

export function Empty({ icon, children }: Omit<Props, "title">) {
  return (
    <div class="empty">
      <Icon art={icon} size={40} />
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div class="empty loading" role="status">
      <Icon art={laurels} size={48} />
      {t("loading")}
    </div>
  );
}
