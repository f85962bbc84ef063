import { api } from "../../net/api";
import type { Credentials } from "../../net/types.gen";
import { toast } from "../../ui/feedback/Toast";
import { becomePlayer } from "../me";
import { t } from "../texts/en.ftl";

/** Signs this browser in, and greets the player. */
export async function signIn(credentials: Credentials): Promise<void> {
  const { name } = await becomePlayer(() => api.signIn(credentials));
  toast(t("welcomeBack", { who: <bdi class="label">{name}</bdi> }));
}
