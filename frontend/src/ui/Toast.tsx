import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import "./toast.css";

const SHOWN_MS = 5000;

const message = signal<ComponentChildren>(null);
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
  return (
    <div class="toasts" aria-live="assertive">
      {message.value && <p class="toast">{message.value}</p>}
    </div>
  );
}
