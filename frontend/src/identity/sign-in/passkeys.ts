/** Makes and uses passkeys, through SimpleWebAuthn. */

import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  type PublicKeyCredentialRequestOptionsJSON as RequestOptions,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import { api } from "../../net/api";
import { notInThisBrowser } from "../../net/refusal";

const IP_ADDRESS = /^(\[.*\]|[\d.]+)$/;

/** A passkey is bound to a host name, and browsers offer it only over HTTPS or on localhost. */
export function canUsePasskeys(): boolean {
  return browserSupportsWebAuthn() && !IP_ADDRESS.test(location.hostname);
}

export async function newPasskey(): Promise<Record<string, unknown>> {
  const optionsJSON = (await api.passkeyOptions()) as unknown as CreationOptions;
  return { ...(await startRegistration({ optionsJSON }).catch(refuse)) };
}

export async function passkeyAnswer(): Promise<Record<string, unknown>> {
  const optionsJSON = (await api.signInOptions()) as unknown as RequestOptions;
  return { ...(await startAuthentication({ optionsJSON }).catch(refuse)) };
}

function refuse(error: Error): never {
  throw notInThisBrowser(error.name === "InvalidStateError" ? "passkey_exists" : "passkey_failed");
}
