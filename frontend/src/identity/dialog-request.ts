import { signal } from "@preact/signals";

/** Lets code await a dialog. `request` is set while it is open, and `ask` resolves to whether it was completed. */
export function dialogRequest() {
  const request = signal<{ answer(given: boolean): void } | null>(null);
  const ask = () =>
    new Promise<boolean>((resolve) => {
      request.value = {
        answer(given) {
          request.value = null;
          resolve(given);
        },
      };
    });
  return { request, ask };
}
