import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { problemText } from "../../i18n/problems";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import { onWaking } from "../../net/socket/waking";
import type { Devices } from "../../net/types.gen";
import { toast } from "../../ui/feedback/Toast";

/** The player's link and other devices: null until they are known, and fetched again on waking. */
export function useDevices() {
  const devices = useSignal<Devices | null>(null);
  async function fetchDevices() {
    devices.value = await api.devices();
  }
  const refresh = () => fetchDevices().catch((error) => toast(problemText(problemOf(error))));
  useEffect(() => {
    void refresh();
    return onWaking(() => fetchDevices().catch(problemOf));
  }, []);
  return { devices: devices.value, refresh };
}
