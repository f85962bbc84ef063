import { signal } from "@preact/signals";

/** Something that a dialog asks for. `request` is set while it is open, and `ask` says whether it was given. */
export function question() {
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
