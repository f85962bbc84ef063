/** How far the guide has come at a table. This browser keeps it, and the server knows nothing of it. */

import { query } from "../../router";
import { recall, remember } from "../../ui/storage";

export type Notes = {
  /** In the order in which they were read or done. */
  read: string[];
  /** The lesson that is being read. */
  open: string | null;
  skipped: boolean;
};

export function guidedPath(code: string): string {
  return `t/${code}?learn`;
}

export function wantsGuide(code: string): boolean {
  return query.value.has("learn") || recall(`lessons.${code}`) !== null;
}

export function recallNotes(code: string): Notes {
  return { read: [], open: null, skipped: false, ...JSON.parse(recall(`lessons.${code}`) ?? "{}") };
}

export function keepNotes(code: string, notes: Notes): void {
  remember(`lessons.${code}`, JSON.stringify(notes));
}
