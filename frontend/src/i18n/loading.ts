/** Fetches catalogues. The build writes those of each script into one file for each language. */

import { language } from "./language";
import type { Language } from "./languages";

const TIMEOUT_MS = 30_000;

/** The files of the scripts that have run so far, without their endings. */
const files = new Set<string>();
const requests = new Map<string, Promise<void>>();
const sources = new Map<string, string[]>();

const pathOf = (file: string, code: Language) => `${file}.${code}.json`;

/** Notes that a catalogue is needed, and gives the function that reads it once `loadTexts` is done. */
export function fetchedSource(file: string, index: number): (code: Language) => string {
  files.add(file);
  return (code) => {
    const source = sources.get(pathOf(file, code))?.[index];
    if (source === undefined) throw new Error(`${pathOf(file, code)} was read before it was loaded`);
    return source;
  };
}

/** Fetches what the scripts so far need, in this language or the present one. After a failure it can be called again. */
export async function loadTexts(code?: Language): Promise<void> {
  // Another script may arrive meanwhile, or the language may change.
  for (;;) {
    const missing = [...files]
      .map((file) => pathOf(file, code ?? language.peek()))
      .filter((path) => !sources.has(path));
    if (missing.length === 0) return;
    await Promise.all(missing.map(fetchOnce));
  }
}

function fetchOnce(path: string): Promise<void> {
  const request = requests.get(path) ?? fetchFile(path).finally(() => requests.delete(path));
  requests.set(path, request);
  return request;
}

async function fetchFile(path: string): Promise<void> {
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  sources.set(path, await response.json());
}
