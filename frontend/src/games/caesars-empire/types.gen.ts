// Generated from the Python types by `make types`. Do not edit.

export type Action = Build | ChooseWay | TraceWay;

export type Build = {
  type: "build";
  chain: string[];
};

export type ChooseWay = {
  type: "choose_way";
  way: number;
};

export type City = {
  id: string;
  name: string;
  lon: number;
  lat: number;
  region: string;
  value: number;
};

export type Claim = {
  seat: number;
  chain: string[];
  way: Way | null;
};

export type Claimed = {
  type: "claimed";
  seat: number;
  city: string;
  treasure: Treasure;
  roads: number;
  points: number[];
};

export type Collection = {
  treasures: Treasure[];
  points: number;
};

export type Components = {
  roads_per_player: number;
  most_seats_on_small_map: number;
  rome: Place;
  points: Points;
  treasures: Supplies;
  regions: Record<string, string>;
  small_map: Side;
  large_map: LargeSide;
};

export type GameEvent = StartDrawn | Claimed | Skipped | RoadsRanOut;

export type LargeSide = {
  cities: City[];
  links: Link[];
  adds_to_small_map: boolean;
};

export type Link = {
  between: [string, string];
  roads: number;
};

export type NotAdjacent = {
  type: "not_adjacent";
};

export type Options = {
  all_treasures: boolean;
  whole_regions: boolean;
};

export type Place = {
  id: string;
  name: string;
  lon: number;
  lat: number;
};

export type Points = {
  different_goods: number[];
  same_goods: number[];
  gold: number[];
  most_roads_left: number;
  per_road: number;
  per_road_with_gold: number;
};

export type Preview = {
  roads: number;
  ways: Way[];
  city_adds: number;
  treasure_adds: number;
  more_ways: boolean;
};

export type Private = {
  prospects: Prospects | null;
};

export type Prospects = {
  previews: Preview[];
  out_of_reach: Record<string, NotAdjacent | TooFewRoads>;
};

export type Public = {
  map: "large" | "small";
  whole_regions: boolean;
  start: number;
  treasures: Record<string, Treasure>;
  claims: Claim[];
  tallies: Tally[];
  ways: Way[] | null;
  steps_home: Record<string, string[]> | null;
  sheets: Sheet[] | null;
};

export type RoadsRanOut = {
  type: "roads_ran_out";
  unclaimed: number;
};

export type Sheet = {
  cities: string[];
  different_goods: Collection[];
  same_goods: Collection[];
  gold: Collection;
  tie_breaks: Partial<Record<"gold" | "regions" | "roads_left", number>>;
  tie: "gold" | "regions" | "roads_left" | "shared" | null;
};

export type Side = {
  cities: City[];
  links: Link[];
};

export type Skipped = {
  type: "skipped";
  seat: number;
};

export type StartDrawn = {
  type: "start_drawn";
  seat: number;
};

export type Supplies = {
  small: Supply;
  large: Supply;
};

export type Supply = {
  of_each_good: number;
  gold: number;
};

export type Tally = [roads_left: number, cities: number, different_goods: number, same_goods: number, gold: number];

export type TooFewRoads = {
  type: "too_few_roads";
  needed: number;
};

export type TraceWay = {
  type: "trace_way";
  cities: string[];
};

export type Treasure = "meat" | "grapes" | "wheat" | "wine" | "oil" | "gems" | "wood" | "olives" | "gold";

export type Types = {
  action: Action;
  components: Components;
  event: GameEvent;
  options: Options;
  preview: Preview;
  private: Private;
  public: Public;
};

export type Way = {
  cities: string[];
  points: number[];
};
