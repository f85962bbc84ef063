/** The types of one game, and of a table's state with those types filled in. */

import type { Result, TableView } from "../../net/types.gen";

/** The shape of `Types` in a game's types.gen.ts. */
export type GameTypes = {
  options: unknown;
  components: unknown;
  public: unknown;
  private: unknown;
  action: unknown;
  event: unknown;
  preview: unknown;
};

export type PlayState<G extends GameTypes = GameTypes> = {
  table: Omit<TableView, "options"> & { options: G["options"] };
  turn: number[];
  components: G["components"];
  game: G["public"];
  result: Result | null;
  you: { seat: number | null; private: G["private"] | null; actions: G["action"][] };
};
