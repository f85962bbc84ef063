import type { ComponentChildren } from "preact";
import { appUrl } from "../../net/addresses";
import { navigate } from "../../router";

type Props = {
  to: string;
  class?: string;
  label?: string;
  /** Leads there, where a plain step in the browser's history will not do. */
  go?(): void;
  children: ComponentChildren;
};

/** Leads to another page of the app without loading it anew. */
export function Link({ to, class: classes, label, go = () => navigate(to), children }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go();
  }
  return (
    <a class={classes} href={appUrl(to)} aria-label={label} title={label} onClick={follow}>
      {children}
    </a>
  );
}
