// Generated from the Python types by `make types`. Do not edit.

export type Action = ChoosePile | Pick | Buy | Build | Invoke | Trade | Bribe | Extort | Conspire | Keep | Discard | Commit | Protect | GiveUp | Activate | EndTurn;

export type Activate = {
  type: "activate";
  card: string;
};

export type Activated = {
  type: "activated";
  seat: number;
  card: string;
  gained: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Activating = {
  type: "activating";
  queue: number[];
};

export type Arming = {
  type: "arming";
  waiting: number[];
};

export type Barred = {
  type: "barred";
  reason: "no_room" | "no_target" | "only_a_reaction" | "unique_built" | "wrong_city";
};

export type Barter = {
  type: "barter";
  give: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  get: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Bellum = {
  round: number;
  strength: number;
  penalties: (Forfeit | Ruin | Disgrace)[];
};

export type Bought = {
  type: "bought";
  seat: number;
  paid: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  gained: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Bribe = {
  type: "bribe";
  card: string;
  materials: ("clay" | "stone" | "wood")[];
};

export type Build = {
  type: "build";
  card: string;
  discount?: "clay" | "defence" | "gold" | "morale" | "stone" | "wood" | null;
};

export type Building = {
  copies: number;
  category: "civic" | "defence" | "production" | "warehouse";
  cost: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  prestige: number;
  unique: boolean;
  needs_activation: boolean;
  effect: Gain | Income | Military | Storage | Discount | null;
  id: string;
  name: string;
  meaning?: string;
  picture?: string;
};

export type Built = {
  type: "built";
  seat: number;
  card: string;
  paid: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  gained: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Buy = {
  type: "buy";
  wood: number;
  stone: number;
};

export type ChoosePile = {
  type: "choose_pile";
  deck: "buildings" | "opes" | "senate";
};

export type Choosing = {
  type: "choosing";
  queue: number[];
};

export type CityBoard = {
  name: string;
  personal: string;
};

export type CityView = {
  board: number;
  stock: Stock;
  penalties: number;
  buildings: Standing[];
  favours: string[];
  hand: Hand;
  prestige: number;
  perks: Perks;
  strength: number | null;
};

export type Commit = {
  type: "commit";
  token: Token;
};

export type Components = {
  rounds: number;
  starting_gold: number;
  warehouse: string;
  storage_without_warehouse: number;
  buildings_left_out: number;
  hand_limit: number;
  material_price: number;
  tax: number;
  unpaid_tax_penalty: number;
  activation_prestige: number;
  gold_per_prestige: number;
  supply: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  upkeep: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  fallback_penalties: (Forfeit | Ruin | Disgrace)[];
  draft: Draft;
  morale: Track;
  defence: Track;
  tokens: Tokens;
  cities: CityBoard[];
  starts: Start[];
  buildings: Building[];
  senate: SenateCard[];
  opes: Opes[];
  bellum: Bellum[];
};

export type Conspiracy = {
  type: "conspiracy";
};

export type Conspire = {
  type: "conspire";
  card: string;
  target: number;
  building: Standing;
};

export type Destroyed = {
  type: "destroyed";
  seat: number;
  card: string;
  lost: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Discard = {
  type: "discard";
  cards: string[];
};

export type Discarded = {
  type: "discarded";
  seat: number;
  count: number;
};

export type Discarding = {
  type: "discarding";
  waiting: number[];
};

export type Discount = {
  type: "discount";
  goods: ("clay" | "defence" | "gold" | "morale" | "stone" | "wood")[];
};

export type Disgrace = {
  type: "disgrace";
  prestige: number;
};

export type Draft = {
  face_up: number;
  face_down: number;
  markers: number;
  twice_up_to_seats: number;
};

export type Drew = {
  type: "drew";
  seat: number;
  card: string;
};

export type Earned = {
  type: "earned";
  seat: number;
  gained: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type EndTurn = {
  type: "end_turn";
};

export type Extort = {
  type: "extort";
  card: string;
  target: number;
};

export type Extortion = {
  type: "extortion";
};

export type Fight = {
  gauls: Bellum;
  tokens: Token[];
  stands: Stand[];
};

export type Foresight = {
  type: "foresight";
  cards: number;
};

export type Forfeit = {
  type: "forfeit";
  amounts: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Fought = {
  type: "fought";
  fight: Fight;
};

export type Gain = {
  type: "gain";
  amounts: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type GameEvent = RoundBegan | PileChosen | NoPileLeft | Picked | Drew | Produced | Bought | Built | Invoked | Stacked | Discarded | Fought | Penalised | Protected | Destroyed | UpkeepPaid | Activated | Earned | LastPlayBegan;

export type GiveUp = {
  type: "give_up";
  building: Standing;
};

export type Glory = {
  type: "glory";
  prestige: number;
};

export type Hand = [buildings: number, senate: number];

export type Income = {
  type: "income";
  amounts: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Invoke = {
  type: "invoke";
  card: string;
};

export type Invoked = {
  type: "invoked";
  seat: number;
  card: string;
  paid: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  gained: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  target: number | null;
  building: string | null;
};

export type Keep = {
  type: "keep";
  card: string;
  order: string[];
};

export type LastPlayBegan = {
  type: "last_play_began";
};

export type Military = {
  type: "military";
  strength: number;
};

export type NoPileLeft = {
  type: "no_pile_left";
  seat: number;
};

export type Offer = {
  purchase: Buy;
  price: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Opes = {
  id: string;
  copies: number;
  quaestor: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  others: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Options = Record<string, never>;

export type Over = {
  type: "over";
};

export type Penalised = {
  type: "penalised";
  seat: number;
  penalty: Forfeit | Ruin | Disgrace;
};

export type Perks = [prestige: number, activations: number, glory: number, military: number, storage: number, income: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>, discounts: ("clay" | "defence" | "gold" | "morale" | "stone" | "wood")[], taxed: boolean];

export type Pick = {
  type: "pick";
  slot: number;
};

export type Picked = {
  type: "picked";
  seat: number;
  deck: "buildings" | "opes" | "senate";
  card: string | null;
};

export type Picking = {
  type: "picking";
  queue: number[];
  deck: "buildings" | "opes" | "senate";
  chooser: number;
  slots: Slot[];
  then: Choosing;
};

export type PileChosen = {
  type: "pile_chosen";
  seat: number;
  deck: "buildings" | "opes" | "senate";
};

export type PileView = {
  cards: number;
  discards: number;
  markers: number;
};

export type Playing = {
  type: "playing";
  queue: number[];
  last: boolean;
};

export type Preview = {
  stock: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  prestige: number;
  military: number;
  lost: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Private = {
  seat: number;
  hand: string[];
  over_limit: number;
  tokens: Token[];
  committed: Token | null;
  searching: string[];
  prospects: Record<string, Ready | Barred | Short>;
  same_targets: string[];
};

export type Produced = {
  type: "produced";
  seat: number;
  card: string;
  quaestor: boolean;
  gained: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  lost: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Protect = {
  type: "protect";
  card: string;
};

export type Protected = {
  type: "protected";
  seat: number;
  card: string;
  paid: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Protection = {
  type: "protection";
  against_conspiracy: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
};

export type Public = {
  round: number;
  start: number;
  phase: Choosing | Picking | Playing | Searching | Discarding | Arming | Threatened | Activating | Over;
  cities: CityView[];
  supply: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  piles: Partial<Record<"buildings" | "opes" | "senate", PileView>>;
  next_fight: number | null;
  fights: Fight[];
  course: number[][];
  sheets: Sheet[] | null;
};

export type Ready = {
  type: "ready";
};

export type RoundBegan = {
  type: "round_began";
  round: number;
  seat: number;
};

export type Ruin = {
  type: "ruin";
  category: "civic" | "defence" | "production" | "warehouse";
};

export type Searching = {
  type: "searching";
  cards: number;
  then: Playing;
};

export type SenateCard = {
  copies: number;
  cost: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  effect: Gain | Discount | Barter | Glory | TaxRelief | Extortion | Conspiracy | Protection | Foresight;
  any_materials: number;
  id: string;
  name: string;
  meaning?: string;
  picture?: string;
};

export type Sheet = {
  tie_breaks: Partial<Record<"gold" | "materials" | "morale" | "personal_building", number>>;
  tie: "gold" | "materials" | "morale" | "personal_building" | "shared" | null;
};

export type Short = {
  type: "short";
  missing: Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>;
  any_materials: number;
  offer: Offer | null;
};

export type Slot = {
  card: string | null;
  taker: number | null;
};

export type Stacked = {
  type: "stacked";
  seat: number;
  order: string[];
};

export type Stand = {
  morale: number;
  defence: number;
  military: number;
  tokens: number;
  strength: number;
  penalty: Forfeit | Ruin | Disgrace | null;
};

export type Standing = {
  card: string;
  activated: boolean;
};

export type Start = {
  materials: (Partial<Record<"clay" | "defence" | "gold" | "morale" | "stone" | "wood", number>>)[];
  penalties: number[];
};

export type Stock = [clay: number, wood: number, stone: number, gold: number, morale: number, defence: number];

export type Storage = {
  type: "storage";
  limit: number;
};

export type TaxRelief = {
  type: "tax_relief";
  lasting: boolean;
};

export type Threat = {
  seat: number;
  buildings: Standing[];
};

export type Threatened = {
  type: "threatened";
  threats: Threat[];
  then: Playing | null;
};

export type Token = {
  colour: number;
  value: number;
};

export type Tokens = {
  own: number;
  common: number[];
};

export type Track = {
  lowest: number;
  start: number;
  highest: number;
};

export type Trade = {
  type: "trade";
  card: string;
  times: number;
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

export type UpkeepPaid = {
  type: "upkeep_paid";
  exempt: number[];
  defaulted: number[];
};
