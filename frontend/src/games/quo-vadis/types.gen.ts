// Generated from the Python types by `make types`. Do not edit.

export type Accept = {
  type: "accept";
  offer: number;
};

export type Acting = {
  type: "acting";
  seat: number;
};

export type Action = Enter | Advance | MoveCaesar | LeaveCaesar | NameMotion | DropMotion | DeclineMotion | MakeOffer | Accept | Decline | Withdraw | SettlePromise | Recall;

export type Advance = {
  type: "advance";
  path: string;
  deals?: number[];
};

export type Advanced = {
  type: "advanced";
  seat: number;
  path: string;
  laurel: Laurel | null;
  by_caesar: boolean;
  voters: number[];
  rewarded: number[];
};

export type Advancing = {
  type: "advancing";
  path: string;
  will: boolean;
};

export type Aside = {
  payer: number;
  held: number[];
  won: number[];
};

export type CaesarMoved = {
  type: "caesar_moved";
  seat: number;
  space: string;
};

export type CaesarOn = {
  type: "caesar_on";
  space: string;
  will: boolean;
};

export type Committee = {
  id: string;
  name: string;
  seats: number;
  votes: number;
  entry: boolean;
  x: number;
  y: number;
};

export type Components = {
  senators_per_player: number;
  senate: string;
  caesar_starts: string;
  laurels: Stack[];
  committees: Committee[];
  paths: Path[];
  rewards: Rewards;
  variants: Variants;
  limits: Limits;
};

export type Decline = {
  type: "decline";
  offer: number;
};

export type DeclineMotion = {
  type: "decline_motion";
  motion: number;
};

export type DropMotion = {
  type: "drop_motion";
  motion: number;
};

export type Enter = {
  type: "enter";
  committee: string;
};

export type Entered = {
  type: "entered";
  seat: number;
  committee: string;
};

export type Entering = {
  type: "entering";
  committee: string;
  will: boolean;
};

export type GameEvent = Opened | Entered | Advanced | CaesarMoved | MotionNamed | MotionDeclined | MotionDropped | Offered | OfferClosed | Paid | TokensMoved | Promised | LaurelsShown | IdleWarning | Reckoned | Recalled;

export type IdleWarning = {
  type: "idle_warning";
  laps_left: number;
};

export type Laurel = {
  value: number;
  caesar: boolean;
};

export type LaurelsShown = {
  type: "laurels_shown";
  purses: number[][];
};

export type LeaveCaesar = {
  type: "leave_caesar";
};

export type Limits = {
  offers_a_turn: number;
  same_motion: number;
  idle_laps: number;
  idle_laps_unwarned: number;
  promise_length: number;
};

export type MakeOffer = {
  type: "make_offer";
  turn: number;
  to: number;
  give: (Votes | Pay | Withhold | CaesarOn | Entering | Advancing | Support | NoSupport | Word)[];
  take: (Votes | Pay | Withhold | CaesarOn | Entering | Advancing | Support | NoSupport | Word)[];
  replaces: number | null;
};

export type Motion = {
  id: number;
  path: string;
  asked: number[];
  deals: Offer[];
};

export type MotionDeclined = {
  type: "motion_declined";
  seat: number;
};

export type MotionDropped = {
  type: "motion_dropped";
  seat: number;
};

export type MotionNamed = {
  type: "motion_named";
  seat: number;
  path: string;
};

export type MoveCaesar = {
  type: "move_caesar";
  space: string;
};

export type NameMotion = {
  type: "name_motion";
  path: string;
};

export type NoSupport = {
  type: "no_support";
  seat: number;
};

export type Offer = {
  id: number;
  author: number;
  to: number;
  give: (Votes | Pay | Withhold | CaesarOn | Entering | Advancing | Support | NoSupport | Word)[];
  take: (Votes | Pay | Withhold | CaesarOn | Entering | Advancing | Support | NoSupport | Word)[];
};

export type OfferClosed = {
  type: "offer_closed";
  offer: number;
  author: number;
  to: number;
  fate: "accepted" | "countered" | "declined" | "lapsed" | "open" | "overtaken" | "withdrawn";
};

export type Offered = {
  type: "offered";
  offer: Offer;
  counter: boolean;
};

export type Opened = {
  type: "opened";
  game: number;
  seat: number;
};

export type Options = {
  limited_rewards: boolean;
  showing: boolean;
  election: boolean;
};

export type Order = SellVotes | RefuseVotes;

export type Over = {
  type: "over";
};

export type Paid = {
  type: "paid";
  payer: number;
  payee: number;
  laurels: number;
};

export type Path = {
  id: string;
  start: string;
  end: string;
  space: boolean;
};

export type Pay = {
  type: "pay";
  laurels: number;
};

export type PlacingCaesar = {
  type: "placing_caesar";
  seat: number;
};

export type Preview = {
  laurel: Laurel | null;
  worst_case: number;
};

export type Private = {
  seat: number;
  purse: number[];
  aside: Record<string, Aside>;
  worst_cases: Record<string, number | null>;
  ready: Ready[];
  prospects: Record<string, Prospect>;
  owes_a_vote: boolean;
};

export type Promise = {
  by: number;
  to: number;
  pledge: Support | NoSupport | Word;
  standing: "broken" | "kept" | "open";
};

export type Promised = {
  type: "promised";
  promise: Promise;
};

export type Prospect = {
  votes: number;
  missing: number;
  voters: number[];
  obstacle: string | null;
  laurel: Laurel | null;
};

export type Public = {
  variant: Variant;
  phase: Acting | PlacingCaesar | Recalling | Over;
  committees: Record<string, (number | null)[]>;
  reserve: number[];
  spaces: Record<string, Laurel | null>;
  caesar: string;
  rewards: number;
  talks: Talks;
  motions: number;
  fates: ("accepted" | "countered" | "declined" | "lapsed" | "open" | "overtaken" | "withdrawn")[];
  promises: Promise[];
  idle_turns: number;
  reckonings: Reckoning[];
  face_down: number;
  votes_missing: number;
  bound: boolean;
  idle_laps_left: number | null;
  ties: Tie[];
};

export type Ready = {
  kind: "free" | "half" | "one" | "owed" | "two";
  offer: MakeOffer;
  worst_case: number | null;
};

export type Recall = {
  type: "recall";
  committee: string;
};

export type Recalled = {
  type: "recalled";
  seat: number;
  committee: string;
};

export type Recalling = {
  type: "recalling";
  seat: number;
  starter: number;
};

export type Reckoned = {
  type: "reckoned";
  game: number;
  reckoning: Reckoning;
};

export type Reckoning = {
  senate: number[];
  laurels: number[];
  banked: number[];
  filled: boolean;
};

export type RefuseVotes = {
  type: "refuse_votes";
  to: number;
};

export type Rewards = {
  value: number;
  count: number;
  limited: Record<string, number>;
};

export type SellVotes = {
  type: "sell_votes";
  to: number;
  price: number;
  senate?: boolean;
};

export type SettlePromise = {
  type: "settle_promise";
  turn: number;
  promise: number;
  kept: boolean;
};

export type Stack = {
  value: number;
  caesar: boolean;
  count: number;
};

export type Support = {
  type: "support";
};

export type Talks = {
  turn: number;
  motion: Motion | null;
  offers: Offer[];
  deals: Offer[];
  offers_made: number[];
  motions_named: string[];
  given_up: string[];
  refused: number[];
};

export type Tie = {
  first: number;
  second: number;
  settled_by: "arrival" | "earlier_senate" | "last_senate" | null;
};

export type TokensMoved = {
  type: "tokens_moved";
  payer: number;
  payee: number;
  given: number[];
  change: number[];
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

export type Variant = {
  rewards: number;
  showings: number;
  games: number;
};

export type Variants = {
  showings: number;
  election_games: number;
  senators_staying: number;
};

export type Votes = {
  type: "votes";
  motion: number;
  count: number;
};

export type Withdraw = {
  type: "withdraw";
  offer: number;
};

export type Withhold = {
  type: "withhold";
};

export type Word = {
  type: "word";
  text: string;
};
