import { useEffect } from "preact/hooks";
import { announce } from "./Announcer";

const said = new Set<string>();

/** Has a screen reader say a text when it first appears, and not again on each page that shows it. */
export function useAnnounced(text: string | null): void {
  useEffect(() => {
    if (!text || said.has(text)) return;
    said.add(text);
    announce(text);
  }, [text]);
}
