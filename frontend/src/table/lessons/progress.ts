/** Saves how far the guide has come at a table. It is kept in this browser, and the server knows nothing of it. */

import { signal } from "@preact/signals";
import { query } from "../../router";
import { isBoolean, isText, listOf, objectOf, orNull } from "../../storage/shape";
import { recall, recallAs, remember } from "../../storage/storage";

export type SavedProgress = {
  /** In the order in which they were read or done. */
  read: string[];
  /** The lesson that is being read. */
  open: string | null;
  skipped: boolean;
};

const isProgress = objectOf<SavedProgress>({
  read: listOf(isText),
  open: orNull(isText),
  skipped: isBoolean,
});

export function guidedPath(code: string): string {
  return `t/${code}?learn`;
}

/**
 * The last request for the guide from a table's menu. On a new one, a guide that is already running reloads its
 * progress.
 */
export const guideRequest = signal<{ code: string } | null>(null);

export function requestGuide(code: string): void {
  saveProgress(code, { ...loadProgress(code), skipped: false });
  guideRequest.value = { code };
}

export function wantsGuide(code: string): boolean {
  return guideRequest.value?.code === code || query.value.has("learn") || recall(`lessons.${code}`) !== null;
}

export function isGuided(code: string): boolean {
  return recall(`lessons.${code}`) !== null && !loadProgress(code).skipped;
}

export function loadProgress(code: string): SavedProgress {
  return recallAs(`lessons.${code}`, isProgress) ?? { read: [], open: null, skipped: false };
}

export function saveProgress(code: string, progress: SavedProgress): void {
  remember(`lessons.${code}`, JSON.stringify(progress));
}
