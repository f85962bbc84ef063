// Generated from the Python types by `make types`. Do not edit.

export type Abandoned = {
  type: "abandoned";
};

export type Account = {
  is_admin: boolean;
  link: boolean;
  login: string | null;
  passkeys: Passkey[];
  email: Email | null;
  changes: CredentialChange[];
  blocked: Person[];
  colour: "blue" | "green" | "purple" | "red" | "white" | "yellow" | null;
};

export type AccountChanged = {
  type: "account_changed";
};

export type Ack = {
  type: "ack";
  id: string;
  version: number;
};

export type Act = {
  type: "act";
  id: string;
  action: Record<string, unknown>;
  seen: number;
};

export type AddBot = {
  type: "add_bot";
  id: string;
  level: "advanced" | "beginner" | "easy" | "hard" | "normal";
};

export type AdminAct = "backup_started" | "backups_scheduled" | "banned" | "became_admin" | "chat_deleted" | "deleted" | "demoted" | "notice_removed" | "notice_set" | "promoted" | "recovery_issued" | "renamed" | "table_closed" | "unbanned";

export type Answer = "maybe" | "no" | "yes";

export type Attempt = {
  action?: Record<string, unknown> | null;
};

export type BackupFile = {
  name: string;
  size: number;
  at: number;
};

export type BackupSchedule = {
  every_hours: number | null;
  keep: number;
};

export type BackupStatus = {
  every_hours: number | null;
  keep: number;
  due_at: number | null;
  last_at: number | null;
  failure: string | null;
  folder: string;
  files: BackupFile[];
};

export type Bank = {
  type: "bank";
  seconds: number;
  increment: number;
  cap: number;
};

export type BotAdded = {
  type: "bot_added";
  name: string;
  level: "advanced" | "beginner" | "easy" | "hard" | "normal";
};

export type BotRemoved = {
  type: "bot_removed";
  name: string;
};

export type Call = {
  url: string | null;
};

export type CallChanged = {
  type: "call_changed";
  table: string;
};

export type CastVote = {
  type: "vote";
  id: string;
  vote: number;
  agree: boolean;
};

export type Chat = {
  type: "chat";
  id: string;
  text: string;
};

export type ChatDeleted = {
  type: "chat_deleted";
  lines: number[];
  by: "admin" | "host";
};

export type ChatLine = {
  table: string;
  line: number;
  player: Person;
  text: string;
  at: number;
};

export type ChooseColour = {
  type: "choose_colour";
  id: string;
  colour: "blue" | "green" | "purple" | "red" | "white" | "yellow";
};

export type ChosenName = {
  name: string;
};

export type Claim = {
  player: string | null;
  name: string;
  needed: number;
};

export type ClaimSeat = {
  type: "claim_seat";
  id: string;
  seat: number;
};

export type Claimant = {
  id: string;
  name: string;
  seat: number;
};

export type Club = {
  id: string;
  name: string;
  invite: string;
  is_organiser: boolean;
  members: ClubMember[];
  tables: TableList;
  wishes: Wish[];
  nights: Night[];
  seasons: Season[];
  standings: Standing[];
  leaders: Rating[];
  results: ClubResult[];
};

export type ClubChanged = {
  type: "club_changed";
};

export type ClubChatPage = {
  lines: ClubLine[];
  next: string | null;
};

export type ClubLine = {
  id: string;
  by: Person;
  text: string;
  at: number;
};

export type ClubMember = {
  id: string;
  name: string;
  is_organiser: boolean;
  is_online: boolean;
};

export type ClubPlace = {
  player: string | null;
  name: string;
  place: number;
  score: number | null;
  points: number;
  has_left: boolean;
  rating_before: number | null;
  rating_after: number | null;
};

export type ClubResult = {
  number: number;
  table: string;
  game: string;
  season: string | null;
  is_rated: boolean;
  is_void: boolean;
  finished_at: number;
  places: ClubPlace[];
};

export type ClubResults = {
  results: ClubResult[];
  next: string | null;
};

export type ClubSummary = {
  id: string;
  name: string;
  members: number;
  next_night: number | null;
};

export type Code = "forbidden" | "illegal_action" | "internal" | "invalid" | "name_taken" | "not_found" | "not_your_turn" | "rate_limited" | "stale" | "table_full" | "too_large" | "unauthenticated" | "unavailable" | "unreadable";

export type Colour = "blue" | "green" | "purple" | "red" | "white" | "yellow";

export type Command = Join | Leave | ChooseColour | Configure | AddBot | RemoveBot | RemovePlayer | Readmit | Mute | Unmute | GiveHints | Start | Act | TakeBack | LendSeat | ReclaimSeat | TakeSeat | ClaimSeat | Resign | Pause | Resume | Propose | CastVote | Chat | DeleteChat | Nudge | MakePlan;

export type Comparison = {
  type: "comparison";
  next_best: unknown;
  close: boolean;
  edge: Edge | null;
};

export type ComponentSetInfo = {
  name: string;
};

export type Configure = {
  type: "configure";
  id: string;
  options?: Record<string, unknown> | null;
  listed?: boolean | null;
  max_seats?: number | null;
  pace?: NoClock | Live | Daily | Bank | null;
  hints?: boolean | null;
  component_set?: string | null;
  title?: string | null;
};

export type Configured = {
  type: "configured";
  options: Record<string, unknown>;
  listed: boolean;
  max_seats: number;
  pace: NoClock | Live | Daily | Bank;
  hints: boolean | null;
  component_set: string;
};

export type Created = {
  type: "created";
  player: string | null;
};

export type CredentialChange = {
  kind: "email_removed" | "email_set" | "link_created" | "link_revoked" | "passkey_added" | "passkey_removed" | "password_removed" | "password_set" | "recovery_issued";
  by: Label;
  at: number;
};

export type Credentials = {
  token?: string | null;
  login?: string | null;
  password?: string | null;
  passkey?: Record<string, unknown> | null;
};

export type CurrentSession = {
  player: Person | null;
  problem: Problem | null;
};

export type Daily = {
  type: "daily";
  days: number;
};

export type Decision = {
  seat: number;
  version: number;
  played: Record<string, unknown>;
  better: Record<string, unknown>;
  chance: number;
  loss: number;
  edge: Edge | null;
};

export type DecisionView = {
  kind: string;
  mode: "ranking" | "sequence" | "standing";
  is_due: boolean;
  planned: Record<string, unknown>[];
  is_complete: boolean;
  game: unknown;
  private: unknown;
  actions: unknown[];
};

export type DeleteChat = {
  type: "delete_chat";
  id: string;
  line: number;
};

export type Device = {
  id: string;
  label: Label;
  is_this: boolean;
  is_online: boolean;
  created_at: number;
  last_used_at: number;
};

export type DeviceList = {
  link: boolean;
  others: number;
  devices: Device[];
};

export type Edge = {
  motive: string;
  whose: "own" | "rivals";
};

export type Email = {
  address: string;
  is_confirmed: boolean;
  is_subscribed: boolean;
  last_error: string | null;
};

export type EmailAddress = {
  address: string;
  language?: string;
};

export type EmailCode = {
  code: string;
};

export type EmailSettings = {
  is_subscribed: boolean;
  language?: string;
};

export type ErrorAnswer = {
  error: Problem;
};

export type EventPage = {
  events: Record<string, unknown>[];
  next: string | null;
};

export type ExerciseState = {
  state: State | null;
  day: string | null;
};

export type FavouriteColour = {
  colour: "blue" | "green" | "purple" | "red" | "white" | "yellow" | null;
};

export type Finding = {
  fault: "anyone_trusted" | "no_https" | "only_this_machine" | "proxy_hides_addresses" | "public_url_differs" | "public_url_missing" | "untrusted_proxy";
  value: string;
};

export type Finished = {
  type: "finished";
  winners: number[];
};

export type FoundPlayers = {
  players: PlayerDetails[];
  total: number;
};

export type FoundTable = {
  code: string;
};

export type FoundedClub = {
  id: string;
  invite: string;
};

export type Friend = {
  played: number;
  ahead: number;
  behind: number;
  level: number;
  id: string;
  name: string;
  games: GameEncounters[];
};

export type GameChoice = {
  game: string;
  options: Record<string, unknown>;
};

export type GameEncounters = {
  played: number;
  ahead: number;
  behind: number;
  level: number;
  game: string;
};

export type GameInfo = {
  id: string;
  title: string;
  min_seats: number;
  max_seats: number;
  options: Record<string, unknown>;
  bots: ("advanced" | "beginner" | "easy" | "hard" | "normal")[];
  bot_ratings: number[];
  component_sets: ComponentSetInfo[];
};

export type GameRecord = {
  format: "ludi-romani-record";
  version: 1 | 2;
  game: string;
  schema_version: number;
  rules_version: number;
  final_rules_version: number;
  seed: string;
  seed_hash: string;
  seats: RecordSeat[];
  options: Record<string, unknown>;
  result: RecordResult;
  draw_count: number;
  components: Record<string, unknown>;
  steps: (StartStep | MoveStep | TakeBackStep | ResignStep)[];
  component_set?: string;
};

export type GameResults = {
  game: string;
  played: number;
  won: number;
  best_score: number;
  mean_score: number;
  mean_rank: number;
};

export type GiveHints = {
  type: "give_hints";
  id: string;
  seat: number;
  on?: boolean;
};

export type Health = {
  status: string;
};

export type Hint = {
  action: unknown;
  preview: unknown;
  chance: number;
  why: NoChoice | RuleOfThumb | Comparison;
  can_wait: boolean;
};

export type HintsGiven = {
  type: "hints_given";
  seat: number;
  on: boolean;
};

export type HostChanged = {
  type: "host_changed";
  player: string | null;
};

export type Invitation = {
  kind: "invited" | "rematch" | "seated";
  by: Person | null;
  table: TableSummary;
};

export type InvitationsChanged = {
  type: "invitations_changed";
};

export type Invitee = {
  id: string;
  name: string;
  is_online: boolean;
  is_invited: boolean;
  has_declined: boolean;
};

export type Join = {
  type: "join";
  id: string;
  entropy?: string | null;
  namesake?: boolean;
};

export type Joined = {
  type: "joined";
  player: string | null;
};

export type Label = {
  browser: string | null;
  system: string | null;
};

export type Lapse = {
  kind: string;
  why: "absent" | "changed" | "impossible" | "passed" | "taken_back";
  version: number;
};

export type Leave = {
  type: "leave";
  id: string;
};

export type Left = {
  type: "left";
  player: string | null;
};

export type LendSeat = {
  type: "lend_seat";
  id: string;
  level?: "advanced" | "beginner" | "easy" | "hard" | "normal";
};

export type Level = "advanced" | "beginner" | "easy" | "hard" | "normal";

export type LinkToken = {
  token: string;
};

export type ListsChanged = {
  type: "lists_changed";
  lists: ("mine" | "open")[];
};

export type ListsMessage = ListsChanged | ListsPong;

export type ListsPong = {
  type: "pong";
};

export type Live = {
  type: "live";
  minutes: number;
};

export type LogEntry = {
  id: string;
  at: number;
  admin: Person;
  act: "backup_started" | "backups_scheduled" | "banned" | "became_admin" | "chat_deleted" | "deleted" | "demoted" | "notice_removed" | "notice_set" | "promoted" | "recovery_issued" | "renamed" | "table_closed" | "unbanned";
  player: Person | null;
  table: string | null;
};

export type LogPage = {
  entries: LogEntry[];
  next: string | null;
};

export type MakePlan = {
  type: "plan";
  id: string;
  actions: Record<string, unknown>[];
  seen: number;
};

export type MemberRecord = {
  id: string;
  name: string;
  ratings: RatingCourse[];
  rivals: Rival[];
};

export type MoveStep = {
  type: "move";
  seat: number;
  by: "bot" | "clock" | "player";
  action: Record<string, unknown>;
  draws: RecordDraw[];
  events: RecordEvent[];
  patch: Operation[];
  turn: number[];
};

export type Mute = {
  type: "mute";
  id: string;
  player?: string | null;
};

export type Muted = {
  type: "muted";
  player: string | null;
};

export type MutedGroups = {
  muted: ("invitations" | "nudges" | "plans" | "reminders" | "results" | "turns")[];
};

export type NewHoliday = {
  days: number;
};

export type NewId = {
  id: string;
};

export type NewLink = {
  sign_out_others?: boolean;
};

export type NewNight = {
  local_time: string;
  zone: string;
  title?: string;
  weekly?: boolean;
  call_url?: string;
};

export type NewNotes = {
  text: string;
  replaces?: string | null;
};

export type NewPasskey = {
  passkey: Record<string, unknown>;
  sign_out_others?: boolean;
};

export type NewPassword = {
  login: string;
  password: string;
  sign_out_others?: boolean;
};

export type NewPlayer = {
  id: string;
  name: string;
  token: string;
};

export type NewPractice = {
  at: number;
  seat: number;
  level?: "advanced" | "beginner" | "easy" | "hard" | "normal";
};

export type NewRematch = {
  game?: string | null;
  entropy?: string | null;
};

export type NewRound = {
  round: number;
  players?: string[] | null;
};

export type NewSeason = {
  name: string;
  games: GameChoice[];
  mode?: "live" | "slow";
  rounds?: number | null;
  table_size?: number;
  pace?: NoClock | Live | Daily | Bank | null;
};

export type NewSeating = {
  game: string;
  options?: Record<string, unknown>;
  pace?: NoClock | Live | Daily | Bank;
  players?: string[] | null;
};

export type NewSleep = {
  hours: SleepingHours | null;
};

export type NewSubscription = {
  endpoint: string;
  keys: SubscriptionKeys;
  language?: string;
};

export type NewTable = {
  game: string;
  options?: Record<string, unknown> | null;
  component_set?: string;
  listed?: boolean;
  max_seats?: number | null;
  pace?: NoClock | Live | Daily | Bank;
  hints?: boolean | null;
  title?: string | null;
  club?: string | null;
  entropy?: string | null;
  bots?: ("advanced" | "beginner" | "easy" | "hard" | "normal")[];
};

export type NewTables = {
  tables: string[];
};

export type NewWebhook = {
  format: "discord" | "ntfy" | "slack" | "telegram";
  url: string;
  language?: string;
};

export type NewWish = {
  games: string[];
  pace?: NoClock | Live | Daily | Bank;
  at_least?: number;
};

export type Night = {
  id: string;
  title: string | null;
  starts_at: number;
  local_time: string;
  zone: string;
  weekly: boolean;
  call_url: string | null;
  answers: Record<string, "maybe" | "no" | "yes">;
};

export type NoChoice = {
  type: "no_choice";
};

export type NoClock = {
  type: "none";
};

export type Notes = {
  text: string;
};

export type NoticeChanged = {
  type: "notice_changed";
  notice: ServerNotice | null;
};

export type Nudge = {
  type: "nudge";
  id: string;
  seat: number;
};

export type Nudged = {
  type: "nudged";
  player: string | null;
  seat: number;
};

export type Operation = {
  op: "add" | "remove" | "replace";
  path: string;
  value?: unknown;
};

export type Outlook = {
  version: number;
  chances: number[];
};

export type Pace = NoClock | Live | Daily | Bank;

export type Passkey = {
  id: string;
  site: string;
  made_on: Label;
  created_at: number;
  last_used_at: number | null;
};

export type Passphrase = {
  passphrase: string;
};

export type Patch = {
  type: "patch";
  version: number;
  ops: Operation[];
  events: Record<string, unknown>[];
};

export type Pause = {
  type: "pause";
  id: string;
};

export type Paused = {
  type: "paused";
  player: string | null;
};

export type Person = {
  id: string;
  name: string;
};

export type PlanChanged = {
  type: "plan_changed";
  table: string;
};

export type PlanView = {
  version: number;
  decisions: DecisionView[];
  lapses: Lapse[];
};

export type PlayerDetails = {
  id: string;
  name: string;
  is_admin: boolean;
  is_banned: boolean;
  is_online: boolean;
  created_at: number;
  seen_at: number | null;
  tables: number;
  chat_lines: number;
};

export type PlayerFilter = "admins" | "all" | "banned" | "online";

export type PlayerResults = {
  games: GameResults[];
  friends: Friend[];
};

export type Pong = {
  type: "pong";
  version: number;
  now: number;
};

export type Presence = {
  type: "presence";
  players: Person[];
  guests: number;
};

export type Preview = {
  version: number;
  preview: unknown;
};

export type PreviewRequest = {
  action: Record<string, unknown>;
};

export type Problem = {
  code: "forbidden" | "illegal_action" | "internal" | "invalid" | "name_taken" | "not_found" | "not_your_turn" | "rate_limited" | "stale" | "table_full" | "too_large" | "unauthenticated" | "unavailable" | "unreadable";
  message: string;
  reason: string;
  params: Record<string, string | number>;
};

export type Propose = {
  type: "propose";
  id: string;
  question: "abandon" | "host" | "seat_link" | "stand_in";
  seat?: number | null;
};

export type PushFailure = {
  service: string;
  attempts: number;
  at: number;
  cause: string;
};

export type PushKey = {
  key: string | null;
};

export type Question = "abandon" | "host" | "seat_claim" | "seat_link" | "stand_in" | "take_back";

export type Rating = {
  player: string;
  name: string;
  game: string;
  rating: number;
  games: number;
  provisional: boolean;
};

export type RatingCourse = {
  game: string;
  rating: number;
  games: number;
  provisional: boolean;
  course: [number, number][];
};

export type Ratings = {
  ratings: Rating[];
  next: string | null;
};

export type Readmit = {
  type: "readmit";
  id: string;
  player: string;
};

export type Readmitted = {
  type: "readmitted";
  player: string | null;
};

export type ReclaimSeat = {
  type: "reclaim_seat";
  id: string;
};

export type RecordDraw = {
  counter: number;
  bound: number;
  outcome: number;
  die: boolean;
};

export type RecordEvent = {
  event: Record<string, unknown>;
  seats: number[] | null;
};

export type RecordResult = {
  scores: number[];
  ranks: number[];
  breakdown: Record<string, number>[];
  course: number[][];
};

export type RecordSeat = {
  name: string;
  colour: "blue" | "green" | "purple" | "red" | "white" | "yellow";
  bot: "advanced" | "beginner" | "easy" | "hard" | "normal" | null;
  contribution: string;
};

export type Refused = {
  type: "error";
  id: string | null;
  code: "forbidden" | "illegal_action" | "internal" | "invalid" | "name_taken" | "not_found" | "not_your_turn" | "rate_limited" | "stale" | "table_full" | "too_large" | "unauthenticated" | "unavailable" | "unreadable";
  message: string;
  reason: string;
  params: Record<string, string | number>;
};

export type Rematch = {
  type: "rematch";
  player: string | null;
  code: string;
};

export type RemoveBot = {
  type: "remove_bot";
  id: string;
  seat: number;
};

export type RemovePlayer = {
  type: "remove_player";
  id: string;
  player: string;
};

export type Removed = {
  type: "removed";
  player: string | null;
};

export type Renamed = {
  type: "renamed";
  player: string | null;
};

export type Replay = {
  version: number;
  state: State;
  events: Record<string, unknown>[];
  steps: Step[];
  next: number | null;
};

export type Resign = {
  type: "resign";
  id: string;
};

export type ResignStep = {
  type: "resign";
  seat: number;
  draws: RecordDraw[];
  events: RecordEvent[];
  patch: Operation[];
  turn: number[];
};

export type Resigned = {
  type: "resigned";
  player: string | null;
  seat: number;
};

export type Rest = {
  why: "holiday" | "sleep";
  until: number;
};

export type Rests = {
  hours: SleepingHours | null;
  night: [number, number] | null;
  holiday_until: number | null;
  days_left: number;
};

export type Result = {
  scores: number[];
  ranks: number[];
  breakdown: Record<string, number>[];
  course: number[][];
};

export type Resume = {
  type: "resume";
  id: string;
};

export type Resumed = {
  type: "resumed";
  player: string | null;
};

export type Review = {
  course: Outlook[];
  decisions: Decision[];
  unjudged: number;
};

export type ReviewReport = {
  status: "done" | "failed" | "none" | "running";
  percent: number;
  review: Review | null;
};

export type Rival = {
  id: string;
  name: string;
  played: number;
  ahead: number;
  behind: number;
  level: number;
};

export type RuleOfThumb = {
  type: "rule_of_thumb";
};

export type Said = {
  type: "chat";
  player: string | null;
  spectator: boolean;
  at: number | null;
};

export type Season = {
  id: string;
  name: string;
  mode: "live" | "slow";
  games: GameChoice[];
  pace: NoClock | Live | Daily | Bank;
  rounds: number;
  rounds_begun: number;
  table_size: number;
  finished_at: number | null;
  champions: Person[];
};

export type SeasonDetails = {
  season: Season;
  standings: Standing[];
  games: SeasonGame[];
};

export type SeasonGame = {
  table: string;
  round: number;
  game: string;
  players: string[];
  status: "finished" | "playing" | "void";
};

export type SeatGone = {
  type: "seat_gone";
  player: string | null;
  seat: number;
};

export type SeatLent = {
  type: "seat_lent";
  player: string | null;
  seat: number;
  level: "advanced" | "beginner" | "easy" | "hard" | "normal";
};

export type SeatLinkIssued = {
  type: "seat_link_issued";
  player: string | null;
  seat: number;
};

export type SeatReclaimed = {
  type: "seat_reclaimed";
  player: string | null;
  seat: number;
};

export type SeatTaken = {
  type: "seat_taken";
  player: string | null;
  seat: number;
};

export type SeatToken = {
  seat: number;
  token: string;
};

export type SeatView = {
  player: string | null;
  name: string;
  bot: "advanced" | "beginner" | "easy" | "hard" | "normal" | null;
  colour: "blue" | "green" | "purple" | "red" | "white" | "yellow";
};

export type ServerHealth = {
  version: string;
  online: Person[];
  online_count: number;
  players: number;
  tables: number;
  games_under_way: number;
  database: string;
  database_size: number;
  backups: BackupStatus;
  push_failures: PushFailure[];
  findings: Finding[];
};

export type ServerInfo = {
  version: string;
  public_url: string | null;
  push: boolean;
  mail: boolean;
  webhook_hosts: string[];
  admitted: boolean;
  notice: ServerNotice | null;
};

export type ServerNews = AccountChanged | NoticeChanged | InvitationsChanged | CallChanged | PlanChanged;

export type ServerNotice = {
  text: string;
  at: number;
};

export type SignInLink = {
  url: string;
  token: string;
};

export type SleepingHours = {
  start: string;
  end: string;
  zone: string;
};

export type Snapshot = {
  type: "snapshot";
  version: number;
  state: State;
  now: number;
  busy: boolean;
};

export type StandInSeated = {
  type: "stand_in_seated";
  player: string | null;
  seat: number;
};

export type Standing = {
  player: string;
  name: string;
  rank: number;
  points: number;
  games: number;
  wins: number;
  share: number;
  has_left: boolean;
  is_champion: boolean;
};

export type Start = {
  type: "start";
  id: string;
};

export type StartStep = {
  type: "start";
  draws: RecordDraw[];
  events: RecordEvent[];
  patch: Operation[];
  turn: number[];
};

export type Started = {
  type: "started";
};

export type State = {
  table: TableView;
  turn: number[];
  components: unknown;
  game: unknown;
  result: Result | null;
  you: You;
};

export type Status = "abandoned" | "finished" | "lobby" | "paused" | "playing";

export type Step = {
  version: number;
  ops: Operation[];
  events: Record<string, unknown>[];
};

export type SubscriptionKeys = {
  p256dh: string;
  auth: string;
};

export type SuggestedLevels = {
  levels: Record<string, "advanced" | "beginner" | "easy" | "hard" | "normal">;
};

export type TableClosed = {
  type: "table_closed";
  by: "admin" | "organiser";
};

export type TableEvent = Created | Joined | Left | Removed | Readmitted | HostChanged | Renamed | Rematch | Said | ChatDeleted | Muted | Unmuted | HintsGiven | BotAdded | BotRemoved | Configured | Started | Paused | Resumed | TimedOut | Nudged | SeatGone | SeatLent | StandInSeated | SeatLinkIssued | SeatTaken | SeatReclaimed | Resigned | VoteCalled | VoteFailed | TookBack | Finished | Abandoned | TableClosed;

export type TableList = {
  tables: TableSummary[];
  next: string | null;
};

export type TableMessage = Snapshot | Patch | Ack | Refused | Presence | Pong;

export type TableSummary = {
  code: string;
  game: string;
  title: string | null;
  status: "abandoned" | "finished" | "lobby" | "paused" | "playing";
  my_turn: boolean;
  my_vote: boolean;
  my_seat: number | null;
  seat_lost: boolean;
  seats: SeatView[];
  max_seats: number;
  turn: number[];
  winners: number[];
  imported: boolean;
  is_practice: boolean;
  active_at: number;
  last_chat: number | null;
  round: number | null;
  rounds: number | null;
  my_place: number | null;
  time_left: number | null;
};

export type TableView = {
  code: string;
  game: string;
  title: string | null;
  club: string | null;
  unrated: "components" | "hints" | "too_few_people" | null;
  status: "abandoned" | "finished" | "lobby" | "paused" | "playing";
  host: string | null;
  options: Record<string, unknown>;
  component_set: string;
  listed: boolean;
  hints: boolean;
  hinted: number[];
  seats: SeatView[];
  min_seats: number;
  max_seats: number;
  seat_limit: number;
  removed: Person[];
  muted: Person[];
  spectators_muted: boolean;
  rematch: string | null;
  expected: Person[];
  pace: NoClock | Live | Daily | Bank;
  deadlines: (number | null)[];
  banks: number[] | null;
  rests: (Rest | null)[];
  gone: number[];
  resigned: number[];
  paused_at: number | null;
  claimants: Claimant[];
  votes: VoteView[];
  started_at: number | null;
  imported: boolean;
  is_practice: boolean;
  closed: boolean;
  seed_hash: string;
  seed: string | null;
};

export type TakeBack = {
  type: "take_back";
  id: string;
  seen?: number | null;
};

export type TakeBackStep = {
  type: "take_back";
  seat: number;
  move: number;
  draws: RecordDraw[];
  events: RecordEvent[];
  patch: Operation[];
  turn: number[];
};

export type TakeSeat = {
  type: "take_seat";
  id: string;
  token: string;
};

export type Ticket = {
  ticket: string;
};

export type TimedOut = {
  type: "timed_out";
  seat: number;
};

export type TookBack = {
  type: "took_back";
  player: string | null;
  seat: number;
  move: number;
};

export type Unmute = {
  type: "unmute";
  id: string;
  player?: string | null;
};

export type Unmuted = {
  type: "unmuted";
  player: string | null;
};

export type Unrated = "components" | "hints" | "too_few_people";

export type Verdict = {
  grade: "best" | "costly" | "good";
  chance: number;
  loss: number;
  best: Record<string, unknown> | null;
  edge: Edge | null;
};

export type VersionedHint = {
  version: number;
  hint: Hint;
};

export type VersionedState = {
  version: number;
  state: State;
};

export type VoteCalled = {
  type: "vote_called";
  player: string | null;
  question: "abandon" | "host" | "seat_claim" | "seat_link" | "stand_in" | "take_back";
  seat: number | null;
};

export type VoteFailed = {
  type: "vote_failed";
  player: string | null;
  question: "abandon" | "host" | "seat_claim" | "seat_link" | "stand_in" | "take_back";
  seat: number | null;
  why: "declined" | "lapsed" | "withdrawn";
};

export type VoteView = {
  id: number;
  question: "abandon" | "host" | "seat_claim" | "seat_link" | "stand_in" | "take_back";
  by: number;
  seat: number | null;
  agreed: number[];
  undecided: number[];
  closes_at: number;
  move: number | null;
  claim: Claim | null;
};

export type Waiting = {
  now: number;
  grace_ends: (number | null)[];
};

export type WaitingTables = {
  tables: string[];
};

export type Webhook = {
  format: "discord" | "ntfy" | "slack" | "telegram";
  host: string;
  is_on: boolean;
  last_error: string | null;
};

export type WebhookState = {
  webhook: Webhook | null;
};

export type Wish = {
  player: string;
  games: string[];
  pace: NoClock | Live | Daily | Bank;
  at_least: number;
  expires_at: number;
};

export type You = {
  seat: number | null;
  private: unknown;
  actions: unknown[];
  take_back?: "ask" | "free" | "game_too_long" | "no_move" | "asked" | "binding" | "out_of_turn" | "revealed";
  seat_links?: SeatToken[];
  can_plan?: string[];
};
