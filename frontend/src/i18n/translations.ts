/** Reads the translations in a host's components, where `name_fr` is `name` in French. */

import { language } from "./language";

type Key<Piece> = keyof Piece & string;

function translations<Piece extends object, K extends Key<Piece>>(piece: Piece, key: K) {
  const prefix = `${key}_`;
  const entries = Object.entries(piece).filter(([each]) => each.startsWith(prefix));
  return new Map<string, Piece[K]>(entries.map(([each, value]) => [each.slice(prefix.length), value]));
}

/** The translation into the reader's language. Only a piece that has any makes its caller follow the language. */
export function ownTranslation<Piece extends object, K extends Key<Piece>>(piece: Piece, key: K) {
  const all = translations(piece, key);
  return all.size > 0 ? all.get(language.value) : undefined;
}

/** For a piece that has nothing else to go by. */
export function anyTranslation<Piece extends object, K extends Key<Piece>>(piece: Piece, key: K) {
  const all = translations(piece, key);
  return all.get("en") ?? [...all.values()][0];
}

/** The key's value in the reader's language, or else as it stands. */
export function translated<Piece extends object, K extends Key<Piece>>(piece: Piece, key: K): Piece[K] {
  return ownTranslation(piece, key) ?? piece[key];
}

/** For a key that holds names by id, of which a translation may leave some out. */
export function translatedNames<K extends string>(
  components: Partial<Record<K, Record<string, string>>>,
  key: K,
): Map<string, string> {
  return new Map(Object.entries({ ...components[key], ...ownTranslation(components, key) }));
}
