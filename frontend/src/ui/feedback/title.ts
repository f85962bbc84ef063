/** Sets the title and icon of the browser's tab. */

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { announce } from "./Announcer";
import awaitedIcon from "./favicon-awaited.svg";

const icon = document.querySelector("link[rel=icon]") as HTMLLinkElement;
const usualIcon = icon.href;
const name = signal("");
const alertText = signal("");

effect(() => {
  document.title = [alertText.value && `● ${alertText.value}`, name.value, "Ludi Romani"]
    .filter(Boolean)
    .join(" · ");
});
effect(() => {
  icon.href = alertText.value ? awaitedIcon : usualIcon;
});

/** Sets the tab's title. */
export function useTitle(...parts: (string | false | undefined)[]): void {
  const title = parts.filter(Boolean).join(" · ");
  useEffect(() => {
    // A screen reader may have read the page while it still said "Loading…". Later pages are given the focus.
    if (name.peek() === "" && document.activeElement === document.body) announce(title);
    name.value = title;
  }, [title]);
}

/** Makes the tab's title and icon show that something is waiting for this player. */
export function useTabAlert(text: string): void {
  useEffect(() => {
    alertText.value = text;
    return () => (alertText.value = "");
  }, [text]);
}
