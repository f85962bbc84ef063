/** The link to the table's call, and the form that pins it. */

import video from "icon:lucide/video";
import { api } from "../../net/api";
import { LineForm } from "../../ui/controls/LineForm";
import { toast } from "../../ui/feedback/Toast";
import { Icon } from "../../ui/Icon";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";
import "./call.css";

/** It names the host, since any player can pin any address. */
export function CallLink({ session }: { session: Session }) {
  const url = session.call.value;
  if (!url) return null;
  return (
    <a class="call-link" href={url} target="_blank" rel="noopener noreferrer">
      <Icon art={video} />
      <b>{t("join")}</b>
      <bdi class="one-line">{url.split("/")[2]?.replace(/.*@/, "")}</bdi>
    </a>
  );
}

export function CallForm({ session: { state, call } }: { session: Session }) {
  const pin = (url: string) =>
    api.pinCall(state.peek().table.code, url).then(() => toast(url.trim() ? t("pinned") : t("removed")));
  return (
    <LineForm
      key={call.value}
      label={t("link")}
      action={t("pin")}
      tone="plain"
      initial={call.value ?? ""}
      field={{ required: false, autocomplete: "off", autocapitalize: "none", placeholder: t("link") }}
      onSubmit={pin}
    />
  );
}
