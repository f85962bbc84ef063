// Generated from the Python types by `make types`. Do not edit.

export type Action = Place | Reroll | TakeCard | TakeProvince | TakePatrician;

export type Batch = {
  value: number;
  count: number;
};

export type Bonus = {
  type: "bonus";
  counts: Tally;
  points: number;
  per: number;
  most: number;
  numeral: string;
  name?: string;
};

export type Border = {
  type: "border";
  colours: [string, string];
  points: [number, number, number];
  numeral: string;
  name?: string;
};

export type Building = "temple" | "senate" | "castrum" | "forum" | "latrine";

export type CardSeen = {
  type: "card_seen";
  seat: number;
  card: string;
  passed: string[];
};

export type CardTaken = {
  type: "card_taken";
  seat: number;
};

export type CardsShown = {
  type: "cards_shown";
  seat: number;
  cards: string[];
};

export type ChipsEarned = {
  type: "chips_earned";
  seat: number;
  chips: number;
};

export type ChoosingCard = {
  type: "choosing_card";
  seat: number;
};

export type ChoosingPatrician = {
  type: "choosing_patrician";
  seat: number;
};

export type ChoosingProvince = {
  type: "choosing_province";
  seat: number;
};

export type Components = {
  colours: string[];
  dice_per_player: number;
  province_values: number[];
  joker_value: number;
  empty_province_loses: number;
  patrician_values: number[];
  forum_pair_sum: number;
  cards_drawn: number;
  chips_per_point: number;
  minor_province_values: number[];
  layouts: Layout[];
  fortuna: Fortuna;
  cards: Record<string, Bonus | Fixed | Border>;
  province_names?: Record<string, string>;
};

export type Demand = {
  dice: number;
  least_sum: number;
};

export type Discards = {
  provinces: Province[];
  patricians: Patrician[];
  fortuna: number[];
};

export type EvaluationBegan = {
  type: "evaluation_began";
  round: number;
};

export type Expense = {
  type: "expense";
  chips_left: number;
};

export type Fixed = {
  type: "fixed";
  points: number;
  numeral: string;
  name?: string;
};

export type Fortuna = {
  tiles: Batch[];
  leader_keeps: number;
  others_keep: number;
};

export type Gain = {
  type: "gain";
  points: number;
};

export type GameEvent = RoundBegan | Rerolled | Placed | PushedOut | TilesDrawn | TilesSeen | LastDiePlaced | EvaluationBegan | TilesKept | WonNothing | CardTaken | CardSeen | ProvinceTaken | PatricianTaken | ChipsEarned | CardsShown;

export type Group = {
  seat: number;
  dice: number[];
};

export type Home = {
  site: Province | string;
  woman: Patrician | null;
  man: Patrician | null;
  points: number;
};

export type LastDiePlaced = {
  type: "last_die_placed";
  seat: number;
};

export type Layout = {
  seats: number;
  rounds: number;
  temple: boolean;
  cards_won: number;
  provinces: number;
  columns: number;
};

export type Options = Record<string, never>;

export type Over = {
  type: "over";
};

export type Patrician = {
  colour: string;
  sex: "man" | "woman";
  value: number;
};

export type PatricianTaken = {
  type: "patrician_taken";
  seat: number;
  patrician: Patrician;
};

export type Place = {
  type: "place";
  building: Building;
  dice: number[];
};

export type Placed = {
  type: "placed";
  seat: number;
  building: Building;
  dice: number[];
  forced: boolean;
};

export type Placement = {
  type: "placement";
  standings: Standing[];
  places: number[];
  pushed_out: Group[];
  tiles_drawn: number;
  starts_last_lap: boolean;
};

export type Placing = {
  type: "placing";
  seat: number;
  roll: number[];
};

export type PlayerView = {
  dice: number;
  in_latrine: number;
  chips: number;
  cards: number;
  drawn: number;
  fortuna: number[];
  sheet: Sheet;
};

export type Points = {
  provinces: number;
  patricians: number;
  senate: number;
  fortuna: number;
  chips: number;
};

export type Preview = Placement | Expense | Gain;

export type Private = {
  seat: number;
  drawn: number[];
  offer: string[];
  sheet: Sheet | null;
  temple: Demand | null;
};

export type Province = {
  colour: string;
  value: number;
};

export type ProvinceTaken = {
  type: "province_taken";
  seat: number;
  province: Province;
};

export type Public = {
  layout: Layout;
  round: number;
  start: number;
  phase: Placing | ChoosingCard | ChoosingProvince | ChoosingPatrician | Over;
  last_lap: boolean;
  buildings: Partial<Record<Building, Standing[]>>;
  cards_on_offer: number;
  cards_in_deck: number;
  provinces: (Province | null)[];
  patricians: (Patrician | null)[];
  players: PlayerView[];
  discards: Discards;
  course: number[][];
  tie_breaks: number[] | null;
};

export type PushedOut = {
  type: "pushed_out";
  seat: number;
  dice: number[];
};

export type Reroll = {
  type: "reroll";
  dice: number[];
};

export type Rerolled = {
  type: "rerolled";
  seat: number;
  dice: number[];
  into: number[];
};

export type RoundBegan = {
  type: "round_began";
  round: number;
  seat: number;
};

export type Sheet = {
  homes: Home[];
  unhoused: Patrician[];
  cards: Record<string, number>;
  points: Points;
  total: number;
};

export type Standing = [seat: number, dice: number[], wins: number];

export type TakeCard = {
  type: "take_card";
  slot: number;
};

export type TakePatrician = {
  type: "take_patrician";
  slot: number;
};

export type TakeProvince = {
  type: "take_province";
  slot: number;
};

export type Tally = "provinces" | "minor_provinces" | "colours" | "patricians" | "fortuna_tiles" | "cards" | "chips" | "couples" | "housed_women" | "housed_men" | "unhoused" | "empty_provinces";

export type TilesDrawn = {
  type: "tiles_drawn";
  seat: number;
  count: number;
};

export type TilesKept = {
  type: "tiles_kept";
  seat: number;
  kept: number[];
  returned: number[];
};

export type TilesSeen = {
  type: "tiles_seen";
  seat: number;
  tiles: number[];
};

export type Types = {
  action: Action;
  components: Components;
  event: GameEvent;
  options: Options;
  preview: Preview;
  private: Private;
  public: Public;
};

export type WonNothing = {
  type: "won_nothing";
  seat: number;
  building: Building;
  dice: number[];
};
