import { useEffect } from "preact/hooks";

/** Names the browser's tab. */
export function useTitle(...parts: (string | false | undefined)[]): void {
  const title = [...parts, "Ludi Romani"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
