/**
 * Chooses the look, such as a colour and emblem, for one of the `ids` in a components file: the one that `suits` it.
 * Ids that no look suits get, in their order, the looks that the file leaves unused.
 */
export function lookOf<Look extends { suits?: string }>(
  id: string,
  ids: string[],
  looks: Look[],
): Look | undefined {
  const suiting = (each: string) => looks.find(({ suits }) => suits === each);
  const spare = looks.filter(({ suits }) => !suits || !ids.includes(suits));
  return suiting(id) ?? spare[ids.filter((each) => !suiting(each)).indexOf(id)];
}
