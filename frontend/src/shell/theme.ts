/** The light or dark theme: the stored choice, or else the system's. */

import { computed, effect, signal } from "@preact/signals";
import { recall, remember } from "../storage/storage";

const systemQuery = matchMedia("(prefers-color-scheme: dark)");
const system = signal(systemQuery.matches ? "dark" : "light");
const chosen = signal(recall("theme") ?? "");

systemQuery.addEventListener("change", ({ matches }) => {
  system.value = matches ? "dark" : "light";
});

export const theme = computed(() => chosen.value || system.value);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** Switching back to the system's theme means following the system again. */
export function switchTheme(): void {
  const next = theme.value === "dark" ? "light" : "dark";
  chosen.value = next === system.value ? "" : next;
  remember("theme", chosen.value);
}
