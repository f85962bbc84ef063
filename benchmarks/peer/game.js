// A game with the state, moves and length of four-seat Caesar's Empire, and next to no rules.
const { INVALID_MOVE } = require("boardgame.io/core");

const MOVES = 47;
const CITIES = Array.from({ length: 39 }, (_, number) => `oppidum${number}`);
const GOODS = ["wine", "grain", "olives", "gold", "marble"];

function build({ G, ctx, playerID }, { chain }) {
  if (!chain.every((city) => city in G.treasures)) return INVALID_MOVE;
  const seat = Number(playerID);
  const points = G.roads_left.map((_, other) => (ctx.turn + other) % 3);
  // Keyed, because `deltaState` is very slow on a list that grows.
  G.claims[ctx.turn] = { seat, chain, way: { cities: [...chain, "roma"], points } };
  G.roads_left[seat] -= 1;
  G.worth[seat].cities += points[seat];
}

module.exports = (deltaState) => ({
  name: "roads",
  deltaState,
  disableUndo: true,
  setup: ({ ctx }) => ({
    treasures: Object.fromEntries(CITIES.map((city, number) => [city, GOODS[number % GOODS.length]])),
    roads_left: ctx.playOrder.map(() => 25),
    worth: ctx.playOrder.map(() => ({ cities: 0, different_goods: 0, same_goods: 0, gold: 0 })),
    claims: {},
  }),
  moves: { build },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => (MOVES in G.claims ? { draw: true } : undefined),
});
