import { useState } from "preact/hooks";

/** Makes one stop of the Tab key of a row of buttons, which the arrows, Home and End then walk. */
export function useArrowKeys(members: readonly number[], label: string) {
  const [visited, visit] = useState(-1);
  const stop = members.includes(visited) ? visited : members[0];
  return {
    row: { role: "toolbar" as const, "aria-label": label, onKeyDown: walk },
    member: (id: number) => ({ tabIndex: id === stop ? 0 : -1, onFocusIn: () => visit(id) }),
  };
}

function walk(event: KeyboardEvent) {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const [back, on] = [at - 1, (at + 1) % buttons.length];
  const to = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(to)?.focus();
}
