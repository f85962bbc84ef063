import type { Devices } from "../../net/types.gen";
import { t } from "./texts/en.ftl";

/** Tells a player who is about to sign out how they could sign in again, or that they could not. */
export function SignOutWarning({ name, devices }: { name: string; devices: Devices | null }) {
  const who = <bdi>{name}</bdi>;
  if (devices?.others) return <p>{t("backByDevice", { who })}</p>;
  return (
    <p class="warning">{devices && !devices.link ? t("noWayBack", { who }) : t("backByLink", { who })}</p>
  );
}
