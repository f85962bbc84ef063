import cross from "icon:lucide/x";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "../feedback/Announcer";
import { ToastLayer } from "../feedback/Toast";
import { showModal } from "../keyboard/focus";
import { t } from "../texts/en.ftl";
import { Button } from "./Button";
import "./dialog.css";

type Props = {
  title: ComponentChildren;
  onClose(): void;
  wide?: boolean;
  /** The id of a text that a screen reader says as it opens. */
  describedBy?: string;
  children: ComponentChildren;
};

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, describedBy, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  /** Where the pointer went down. A drag that selects text and ends on the backdrop must not count as a click there. */
  const pressed = useRef<EventTarget | null>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | SVGElement | null;
    showModal(ref.current as HTMLDialogElement);
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog natively
    <dialog
      ref={ref}
      tabIndex={-1}
      class={`dialog panel ${wide ? "wide" : ""}`}
      aria-labelledby={titleId}
      aria-describedby={describedBy}
      onClose={onClose}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ target }) => target === ref.current && target === pressed.current && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button tone="quiet" icon={cross} label={t("close")} onClick={onClose} />
      </header>
      {/* A wide one holds long text, which the keys can scroll only from a stop inside it. */}
      <div class="dialog-body" tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
      <Announcer />
      <ToastLayer />
    </dialog>
  );
}
