/** The attributes of a row of that many cards. The more there are, the smaller a phone draws them. */
export function rowOf(cards: number) {
  const style = { "--cards": cards, "--pairs": Math.ceil(cards / 2), "--fives": Math.ceil(cards / 5) };
  return { style, "data-count": cards > 8 ? "most" : cards > 3 ? "many" : "few" };
}
