/** Loads the parts of the pages that are fetched when they are first needed, each with its catalogues. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { loadTexts } from "../i18n/loading";
import { appUrl } from "../net/addresses";

type Loader<Part> = () => Promise<Part>;

const TIMEOUT_MS = 8000;

const loaded = new WeakMap<Loader<unknown>, unknown>();
const failed = new WeakSet<Loader<unknown>>();

/**
 * Loads a part, or gives null if that fails. It reloads the page instead where only that helps: after an update of
 * the server, which then has other files, and on a retry, because browsers and Vite remember a failed import. It
 * never reloads while the server is out of reach. `load` must be the same function at each try.
 */
export async function loadPart<Part>(load: Loader<Part>): Promise<Part | null> {
  const isRetry = failed.has(load);
  if (!isRetry) {
    try {
      const part = await load();
      await loadTexts();
      loaded.set(load, part);
      return part;
    } catch {
      failed.add(load);
    }
  }
  const served = await servedPage();
  if (served === null || (!isRetry && served.includes(ownScript()))) return null;
  location.reload();
  return new Promise(() => {});
}

/** Loads a part while it is `wanted`, and tries again whenever that value changes. */
export function usePart<Part>(load: Loader<Part>, wanted: unknown = true) {
  const outcome = useSignal<"loaded" | "failed" | null>(null);
  async function retry() {
    outcome.value = null;
    outcome.value = (await loadPart(load)) === null ? "failed" : "loaded";
  }
  const part = loaded.get(load) as Part | undefined;
  useEffect(() => {
    if (wanted && part === undefined) void retry();
  }, [load, wanted]);
  return { part, failed: outcome.value === "failed", retry };
}

async function servedPage(): Promise<string | null> {
  try {
    const response = await fetch(appUrl(""), { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

/** The address of this page's entry script, which changes with each build. */
function ownScript(): string {
  return document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
}
