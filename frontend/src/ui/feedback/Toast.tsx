import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import "./toast.css";

const SHOWN_MS = 5000;

const message = signal<ComponentChildren>(null);
/** A modal dialog covers and silences all that is outside it, so it has a layer of its own. The last one shows. */
const layers = signal<string[]>([]);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something briefly, such as why a tap did nothing. It replaces what was said before. */
export function toast(content: ComponentChildren) {
  clearTimeout(timer);
  message.value = content;
  timer = setTimeout(() => {
    message.value = null;
  }, SHOWN_MS);
}

export function ToastLayer() {
  const id = useId();
  useLayoutEffect(() => {
    layers.value = [...layers.peek(), id];
    return () => {
      layers.value = layers.peek().filter((each) => each !== id);
    };
  }, []);
  return (
    <div class="toasts" aria-live="assertive">
      {message.value && layers.value.at(-1) === id && <p class="toast">{message.value}</p>}
    </div>
  );
}
