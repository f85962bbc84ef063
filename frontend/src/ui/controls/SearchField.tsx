import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";

const PAUSE_MS = 250;

/** A field whose text counts once the typing has paused. Nothing after a # counts, since that is a link's secret. */
export function SearchField({ label, text }: { label: string; text: Signal<string> }) {
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  function typed(value: string) {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => (text.value = value.replace(/(\/.*)#.*/, "$1")), PAUSE_MS);
  }
  return (
    <input
      class="field"
      type="search"
      dir="auto"
      maxLength={200}
      aria-label={label}
      placeholder={label}
      defaultValue={text.peek()}
      onInput={({ currentTarget }) => typed(currentTarget.value)}
    />
  );
}
