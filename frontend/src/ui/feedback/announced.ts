import { useEffect } from "preact/hooks";
import { announce } from "./Announcer";

const said = new Set<string>();

/**
 * Has a screen reader say a text when it first appears, and not again on each page that shows it. The same text is
 * said again if it has another `id`.
 */
export function useAnnounced(text: string | null, id: string | number = ""): void {
  useEffect(() => {
    if (!text || said.has(id + text)) return;
    said.add(id + text);
    announce(text);
  }, [text, id]);
}
