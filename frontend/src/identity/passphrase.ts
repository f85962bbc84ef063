/** The passphrase that a private server requires for creating and listing tables. */

import { signal } from "@preact/signals";
import { api } from "../net/api";
import { problemOf } from "../net/refusal";
import { dialogRequest } from "./dialog-request";

/** False while this device lacks the passphrase of a server that has one. */
export const admitted = signal(true);

export const { request: passphraseRequest, ask: askForPassphrase } = dialogRequest();

export async function givePassphrase(passphrase: string): Promise<void> {
  await api.givePassphrase(passphrase);
  admitted.value = true;
}

/** Makes a request. Null if the server asks for the passphrase, as it does after its host has changed it. */
export async function unlessPassphraseNeeded<Answer>(request: () => Promise<Answer>): Promise<Answer | null> {
  try {
    return await request();
  } catch (error) {
    if (problemOf(error).reason !== "passphrase_needed") throw error;
    admitted.value = false;
    return null;
  }
}

/** Runs `work`, which needs the passphrase, and first asks the user for it if this device lacks it. */
export async function withPassphrase(work: () => Promise<void>): Promise<void> {
  while (admitted.value || (await askForPassphrase())) {
    if ((await unlessPassphraseNeeded(work)) !== null) return;
  }
}
