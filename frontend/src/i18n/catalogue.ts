/** The `t` that is imported from a catalogue's `en.ftl`. It answers in the present language, and follows the switch. */

import type { FluentBundle } from "@fluent/bundle";
import type { ComponentChildren } from "preact";
import { bundleOf, format } from "./bundle";
import { language } from "./language";
import type { Language } from "./languages";

export type { Wrapper } from "./markup";
export type Content = ComponentChildren;

type Plain = string | number | boolean;
type OnlyPlain<Args> = { [Name in keyof Args]: Extract<Args[Name], Plain> };
/** An id that may be one of several needs the arguments of them all. */
type ArgsOf<Message> = [Message] extends [(args: infer Args) => void] ? Args : never;
type Rest<Args, Given> = unknown extends Args ? [] : [args: Given];

/** `Messages` has each id's arguments, as a function's parameter. `Marked` are the ids of messages with tags. */
export interface Catalogue<Messages, Marked> {
  <Id extends Exclude<keyof Messages, Marked>>(
    id: Id,
    ...args: Rest<ArgsOf<Messages[Id]>, OnlyPlain<ArgsOf<Messages[Id]>>>
  ): string;
  <Id extends keyof Messages>(id: Id, ...args: Rest<ArgsOf<Messages[Id]>, ArgsOf<Messages[Id]>>): Content;
  /** For an id that types cannot list. Undefined if there is no such message, or it needs other arguments. */
  find<Id extends string, Args extends Record<string, unknown> = Record<string, never>>(
    id: Id,
    args?: Args,
  ): [Extract<Marked, Id>, Args[keyof Args]] extends [never, Plain | null | undefined]
    ? string | undefined
    : Content;
}

export function catalogue(sourceIn: (language: Language) => string) {
  const bundles: Partial<Record<Language, FluentBundle>> = {};
  const bundle = () => (bundles[language.value] ??= bundleOf(language.value, sourceIn(language.value)));
  const t = (id: string, args?: Record<string, unknown>) => format(bundle(), id, args);
  t.find = (id: string, args?: Record<string, unknown>) => {
    const errors: Error[] = [];
    const text = format(bundle(), id, args, errors);
    return errors.length === 0 ? text : undefined;
  };
  return t;
}
