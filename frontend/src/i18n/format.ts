/** Formats numbers, lists and times in the reader's language. */

import type { ComponentChildren } from "preact";
import { language } from "./language";
import { t } from "./texts/en.ftl";

/** A number with a true minus sign, and with a plus if it is a `change`. */
export function figure(n: number, change = false): string {
  return n < 0 ? `−${-n}` : `${change && n > 0 ? "+" : ""}${n}`;
}

/** British English, like our messages, puts no comma before the last item. */
function listFormat(type: Intl.ListFormatType): Intl.ListFormat {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value, { type });
}

/** "A, B and C", for items that may be JSX. */
export function listOf(items: readonly ComponentChildren[]): ComponentChildren[] {
  // The conjunction can depend on the next word: Spanish has "e" for "y" before "Icosium".
  const words = items.map((item) => (typeof item === "string" && item) || "_");
  const rest = [...items];
  const parts = listFormat("conjunction").formatToParts(words);
  return parts.map((part) => (part.type === "element" ? rest.shift() : part.value));
}

/** The same for plain text. */
export function joined(items: readonly (string | number)[]): string {
  return listFormat("conjunction").format(items.map(String));
}

/** "A, B or C". */
export function alternatives(items: readonly (string | number)[]): string {
  return listFormat("disjunction").format(items.map(String));
}

/** "Label: text", or the text alone if there is no label. French puts a space before the colon. */
export function labelled(label: string, text: string | number): string;
export function labelled(label: string | false | undefined, text: string): string;
export function labelled(label: ComponentChildren, text: ComponentChildren): ComponentChildren;
export function labelled(label: ComponentChildren, text: ComponentChildren): ComponentChildren {
  return label ? t("labelled", { label, text }) : text;
}

/** Enough of a typed text to tell it from others in a button's name. It cuts no character in half. */
export function excerpt(text: string): string {
  return [...text].slice(0, 30).join("");
}

const UNITS = [
  ["year", 365 * 86_400_000],
  ["month", 30 * 86_400_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "5 minutes ago". A moment in the future, which a wrong clock can give, counts as now. */
export function timeAgo(moment: number, now = Date.now()): string {
  const format = new Intl.RelativeTimeFormat(language.value, { numeric: "auto" });
  const unit = UNITS.find(([, length]) => now - moment >= length);
  return unit ? format.format(-Math.floor((now - moment) / unit[1]), unit[0]) : format.format(0, "second");
}

/** "12.5" or "12,5". */
export function decimal(n: number): string {
  return n.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function percent(share: number): string {
  return share.toLocaleString(language.value, { style: "percent" });
}

/** "3.2 MB". */
export function fileSize(bytes: number): string {
  const units = ["kilobyte", "megabyte", "gigabyte"];
  const power = Math.min(units.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
  const style = { style: "unit", unit: units[power - 1], maximumSignificantDigits: 3 } as const;
  return (bytes / 1000 ** power).toLocaleString(language.value, style);
}

/** The reader's language, with the device's region if it has one for it. */
function locale(): string {
  return navigator.languages.find((each) => each.startsWith(language.value)) ?? language.value;
}

/** "3 Mar 2027, 14:05", in the device's time zone and its region's order. */
export function dateAndTime(moment: number): string {
  return new Date(moment).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** The parts of a moment that are asked for, in the device's time zone. */
export function partsOfDate(moment: number, parts: Intl.DateTimeFormatOptions): string {
  return new Date(moment).toLocaleString(locale(), parts);
}

/** "14:05" for today, and with its date for any other day. */
export function shortTime(moment: number): string {
  const isToday = new Date(moment).toDateString() === new Date().toDateString();
  return partsOfDate(moment, {
    hour: "numeric",
    minute: "2-digit",
    ...(!isToday && { day: "numeric", month: "short" }),
  });
}
