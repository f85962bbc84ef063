/** The one name that the server makes up in English: that of someone who has deleted their identity. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { State } from "../net/types.gen";
import { t } from "./texts/en.ftl";

/** The server numbers a second one at the same table. */
const ANONYMOUS = /^Anonymous(?= \(\d+\)$|$)/;

type Named = { player?: string | null; name?: string };

export function isAnonymous({ player, name = "" }: Named): boolean {
  return !player && ANONYMOUS.test(name);
}

export function withLocalName<Person extends Named>(person: Person): Person {
  return isAnonymous(person) ? { ...person, name: person.name?.replace(ANONYMOUS, t("anonymous")) } : person;
}

/** Translated here, once, so that no game has to think of it. */
export function withLocalNames(state: ReadonlySignal<State>): ReadonlySignal<State> {
  const sent = computed(() => state.value.table.seats);
  const seats = computed(() => (sent.value.some(isAnonymous) ? sent.value.map(withLocalName) : null));
  return computed(() =>
    seats.value ? { ...state.value, table: { ...state.value.table, seats: seats.value } } : state.value,
  );
}
