import { signal } from "@preact/signals";
import { api } from "../net/api";
import { problemOf } from "../net/refusal";
import { question } from "./question";

/** False while this device lacks the passphrase of a server that has one. */
export const admitted = signal(true);

export const { request: passphraseRequest, ask: askForPassphrase } = question();

export async function givePassphrase(passphrase: string): Promise<void> {
  await api.givePassphrase(passphrase);
  admitted.value = true;
}

/** Null if the server wants a passphrase after all, as it does once its host has changed it. */
export async function unlessShutOut<Answer>(request: () => Promise<Answer>): Promise<Answer | null> {
  try {
    return await request();
  } catch (error) {
    if (problemOf(error).reason !== "passphrase_needed") throw error;
    admitted.value = false;
    return null;
  }
}

/** Does something that takes the passphrase, and asks for that first if need be. */
export async function onceAdmitted(work: () => Promise<void>): Promise<void> {
  while (admitted.value || (await askForPassphrase())) {
    if ((await unlessShutOut(work)) !== null) return;
  }
}
