import type { ComponentChildren } from "preact";
import { appUrl } from "../net/addresses";
import { navigate } from "../router";

type Props = { to: string; class?: string; label?: string; children: ComponentChildren };

/** Leads to another page of the app without loading it anew. */
export function Link({ to, class: classes, label, children }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  return (
    <a class={classes} href={appUrl(to)} aria-label={label} title={label} onClick={follow}>
      {children}
    </a>
  );
}
