import type { ComponentChildren } from "preact";
import { appUrl } from "../../net/addresses";
import { navigate } from "../../router";

type Props = {
  to: string;
  id?: string;
  class?: string;
  label?: string;
  isCurrent?: boolean;
  /** Navigates in place of the default, for when adding a plain entry to the browser's history is wrong. */
  go?(): void;
  children: ComponentChildren;
};

/** A link to another page of the app, which is followed without a page load. */
export function Link({ to, id, class: classes, label, isCurrent, go = () => navigate(to), children }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go();
  }
  return (
    <a
      id={id}
      class={classes}
      href={appUrl(to)}
      aria-label={label}
      title={label}
      aria-current={isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
