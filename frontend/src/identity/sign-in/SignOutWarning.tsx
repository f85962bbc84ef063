import { api } from "../../net/api";
import { useFetched } from "../../ui/fetched";
import { account, canSignInByMail } from "../account";
import { t } from "../texts/en.ftl";

/** Tells a player who is about to sign out how they could sign in again, or what they would lose. */
export function SignOutWarning({ name }: { name: string }) {
  const { answer: devices } = useFetched(api.devices);
  const who = <bdi>{name}</bdi>;
  const { login, passkeys = [] } = account.value ?? {};
  if (login || passkeys.length > 0)
    return <p>{t("backByPasskeyOrPassword", { who, way: login ? "password" : "passkey" })}</p>;
  if (account.value && canSignInByMail(account.value)) return <p>{t("backByMail", { who })}</p>;
  if (devices?.others) return <p>{t("backByDevice", { who })}</p>;
  return (
    <p class="warning">
      {(devices ?? account.value)?.link ? t("backByLink", { who }) : t("noWayBack", { who })}
    </p>
  );
}
