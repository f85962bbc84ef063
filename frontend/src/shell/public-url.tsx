import { appUrl } from "../net/addresses";
import { server } from "./server";
import { t } from "./texts/en.ftl";

const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The address at which other devices find a page. */
export function publicUrl(path: string): string {
  const root = server.value?.public_url;
  return root ? `${root.replace(/\/$/, "")}/${path}` : appUrl(path);
}

export function LocalWarning({ url }: { url: string }) {
  return THIS_MACHINE.test(new URL(url).hostname) ? <p class="warning">{t("localOnly")}</p> : null;
}
