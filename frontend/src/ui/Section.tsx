import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./section.css";

type Props = { title: string; class?: string; children: ComponentChildren };

/** A titled region of a page. */
export function Section({ title, class: extra = "", children }: Props) {
  const id = useId();
  return (
    <section class={`section stack ${extra}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}
