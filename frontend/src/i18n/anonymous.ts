/** Translates "Anonymous", the name that the server gives to players who have deleted their identity. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { State } from "../net/types.gen";
import { t } from "./texts/en.ftl";

/** A second one at the same table is "Anonymous (2)". */
const ANONYMOUS = /^Anonymous(?= \(\d+\)$|$)/;

type Named = { player?: string | null; name?: string };

export function isAnonymous({ player, name = "" }: Named): boolean {
  return !player && ANONYMOUS.test(name);
}

/** For lists in which a deleted player keeps their id, as in a club's standings. */
export function localName(name: string): string {
  return name.replace(ANONYMOUS, t("anonymous"));
}

export function withLocalName<Person extends Named>(person: Person): Person {
  return isAnonymous(person) ? { ...person, name: localName(person.name ?? "") } : person;
}

/** The state with those names translated, so that no game has to do it. */
export function withLocalNames(state: ReadonlySignal<State>): ReadonlySignal<State> {
  const sent = computed(() => state.value.table.seats);
  const seats = computed(() => (sent.value.some(isAnonymous) ? sent.value.map(withLocalName) : null));
  return computed(() =>
    seats.value ? { ...state.value, table: { ...state.value.table, seats: seats.value } } : state.value,
  );
}
