/** The attributes of a row of that many cards. The more there are, the smaller a phone draws them. */
export function rowOf(cards: number) {
  return { style: { "--cards": cards }, "data-count": cards > 8 ? "most" : cards > 3 ? "many" : "few" };
}
