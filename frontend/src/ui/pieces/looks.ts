/**
 * How one of the `ids` in a components file is drawn. It gets the look that `suits` it, if there is one.
 * The others take, in their order, the looks that the file leaves unused.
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
