import type { Devices } from "../../net/types.gen";
import { t } from "./texts/en.ftl";

/** Says how a player who leaves this browser could return, or that they could not. */
export function WayBack({ name, devices }: { name: string; devices: Devices | null }) {
  const who = <bdi>{name}</bdi>;
  if (devices?.others) return <p>{t("backByDevice", { who })}</p>;
  return (
    <p class="warning">{devices && !devices.link ? t("noWayBack", { who }) : t("backByLink", { who })}</p>
  );
}
