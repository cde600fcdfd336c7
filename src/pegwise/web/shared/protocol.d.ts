// What the host takes and gives. Written by `python -m scripts.page_types`: do not edit.
// Seats count from 0, and a card is a code such as "TH".

export interface Endpoints {
  "GET analyse/board": { takes: Record<string, never>; gives: Chart };
  "GET analyse/count": { takes: { cards: string; crib?: boolean }; gives: CountAnalysis };
  "GET analyse/play": { takes: { cards: string; role: "dealer" | "pone"; mine?: number; theirs?: number; played?: string; starter?: string; thrown?: string; then?: string; scoring?: Scoring; needs?: string }; gives: PlayAnalysis };
  "GET analyse/position": { takes: { role: "dealer" | "pone"; mine?: number; theirs?: number }; gives: BoardPosition };
  "GET analyse/rollout": { takes: { trials: number; cards: string; role: "dealer" | "pone"; mode?: "throws" | "play"; chosen?: string; mine?: number; theirs?: number; played?: string; starter?: string; thrown?: string; then?: string; scoring?: Scoring; needs?: string }; gives: Rollout };
  "GET analyse/throws": { takes: { cards: string; role: "dealer" | "pone" | "left" | "partner" | "right"; mine?: number; theirs?: number; third?: number; scoring?: Scoring; needs?: string; rules?: "six-card" | "five-card" | "three-handed" | "four-handed"; target?: number | null }; gives: ThrowsAnalysis };
  "GET board/count": { takes: { cards: string; crib?: boolean }; gives: Settled };
  "GET board/play": { takes: { cards: string }; gives: Settled };
  "POST board/sheet": { takes: { body: ScoreSheet }; gives: Ruling };
  "GET friends": { takes: Record<string, never>; gives: Friends };
  "GET games/{game}/link": { takes: { game: number }; gives: SharedLink };
  "GET games/{game}/record": { takes: { game: number }; gives: Blob };
  "POST games/{game}/resume": { takes: { game: number }; gives: Table };
  "GET games/{game}/review": { takes: { game: number; scoring?: Scoring }; gives: GameReview | ScoreReview };
  "GET games/{game}/review/{at}": { takes: { game: number; at: number; cards: string; scoring?: Scoring }; gives: JudgedMove };
  "GET games/{game}/summary": { takes: { game: number }; gives: GameSummary };
  "POST games/{game}/swap": { takes: { game: number }; gives: Table };
  "GET history/export": { takes: { everyone?: boolean }; gives: Blob };
  "GET history/games": { takes: { page?: number }; gives: Listing };
  "DELETE history/games/{game}": { takes: { game: number }; gives: null };
  "DELETE history/import": { takes: Record<string, never>; gives: null };
  "GET history/import": { takes: Record<string, never>; gives: ImportReport | null };
  "POST history/import": { takes: { file: Blob; player?: string | null }; gives: ImportReport | null };
  "POST history/preview": { takes: { file: Blob; player?: string | null }; gives: Preview };
  "GET history/rating": { takes: Record<string, never>; gives: Rating };
  "GET history/statistics": { takes: { rules?: "six-card" | "five-card" | "three-handed" | "four-handed" | null; counting?: Counting }; gives: Statistics };
  "POST household": { takes: { body: Naming }; gives: Me };
  "POST household/{person}/switch": { takes: { person: number }; gives: Me };
  "GET invites/{token}": { takes: { token: string }; gives: Invitation };
  "POST invites/{token}": { takes: { token: string; body?: Joining }; gives: Table };
  "GET links/{token}": { takes: { token: string }; gives: Carried };
  "POST links/{token}": { takes: { token: string }; gives: Me };
  "DELETE me": { takes: Record<string, never>; gives: null };
  "GET me": { takes: Record<string, never>; gives: Me };
  "PATCH me": { takes: { body: Naming }; gives: Me };
  "DELETE me/devices/{device}": { takes: { device: number }; gives: null };
  "POST me/links": { takes: Record<string, never>; gives: NewLink };
  "DELETE me/links/{link}": { takes: { link: number }; gives: null };
  "GET practice/count": { takes: { tricky?: boolean }; gives: CountDrill };
  "POST practice/count": { takes: { body: CountAnswer }; gives: MarkedCount };
  "GET practice/daily": { takes: { date: string }; gives: Daily };
  "POST practice/daily": { takes: { body: DailyAnswer }; gives: Daily };
  "GET practice/habits": { takes: Record<string, never>; gives: HabitDrill[] };
  "GET practice/mistake": { takes: Record<string, never>; gives: Mistakes };
  "POST practice/mistake": { takes: { body: Retry }; gives: MarkedRetry };
  "GET practice/play": { takes: { stage?: Stage; scoring?: Scoring; habit?: Habit | null }; gives: PlayDrill };
  "POST practice/play": { takes: { body: PlayAnswer }; gives: Marked };
  "GET practice/throw": { takes: { stage?: Stage; scoring?: Scoring; habit?: Habit | null }; gives: ThrowDrill };
  "POST practice/throw": { takes: { body: ThrowAnswer }; gives: Marked };
  "POST qr": { takes: { body: Address }; gives: Picture };
  "GET settings": { takes: Record<string, never>; gives: Settings };
  "PATCH settings": { takes: { body: SettingsChange }; gives: Settings };
  "POST share/link": { takes: { body: AnalyserQuery }; gives: SharedLink };
  "POST share/position": { takes: { file: Blob }; gives: AnalyserQuery };
  "POST share/review": { takes: { file: Blob; scoring?: Scoring }; gives: GameReview | ScoreReview };
  "POST share/review/{at}": { takes: { file: Blob; at: number; cards: string; scoring?: Scoring }; gives: JudgedMove };
  "GET table": { takes: { game?: number; revision?: number }; gives: Table | null };
  "POST table/abandon": { takes: { body: Which }; gives: Table };
  "POST table/forfeit": { takes: { body: Which }; gives: Table };
  "GET table/hint": { takes: { game: number; revision: number }; gives: TableHint };
  "POST table/lesson": { takes: Record<string, never>; gives: Table };
  "POST table/move": { takes: { body: Move }; gives: Table };
  "POST table/new": { takes: { body: NewGame }; gives: Table };
  "POST table/open": { takes: { file: Blob }; gives: Table };
  "POST table/pass": { takes: { body: Which }; gives: Table };
  "POST table/position": { takes: { body: Setup }; gives: Table };
  "POST table/rematch": { takes: { body: Position }; gives: Table };
  "POST table/reseat": { takes: { body: SeatAt }; gives: Table };
  "POST table/resign": { takes: { body: Which }; gives: Table };
  "POST table/seen": { takes: { body: Which }; gives: null };
  "POST table/warning": { takes: { body: Throwing }; gives: TableHint | null };
  "GET tables": { takes: Record<string, never>; gives: OpenTables };
  "GET tables/{game}": { takes: { game: number }; gives: Table };
}

export type ErrorCode = "stale" | "signed-out";

export type GameEvent = CutMade | Dealt | Thrown | Turned | Laid | SaidGo | CountEnded | Shown | Claimed | Pegged | DealEnded | Won;

export interface Address {
  link: string;
}

export interface Advice {
  scoring: Scoring;
  skunks: boolean;
  board: Board | null;
}

export interface Adviser {
  from: string;
}

export type Alternative = (ThrowOption | PlayOption) & MoveCards;

export interface AnalyserQuery {
  query: string;
}

export type Ask = "cut" | "throw" | "lay" | "claim" | "continue" | "wait" | "over";

export interface Average {
  average: number | null;
  counted: number;
}

export interface Averages {
  dealer: boolean;
  source: Source;
  yours: Average;
  theirs: Average;
}

export interface Board {
  stance: "on" | "safe";
  words: string;
}

export interface BoardDeal {
  scores: number[];
  hands?: NotedHand[];
}

export interface BoardPlayer {
  name: string;
  person?: number | null;
}

export interface BoardPosition {
  win: number;
  board: Board | null;
}

export interface Carried {
  name: string | null;
}

export interface Chart {
  dealer: number[][];
  par: Par;
  words: string;
}

export interface Choice {
  player: string;
  name: string;
  games: number;
}

export interface Claimed {
  type: "Claimed";
  seat: number;
  source: Source;
  points: number;
  scores: Score[];
  calls?: Phrase[];
}

export interface Combination {
  kind: "fifteen" | "pair" | "run" | "flush" | "nob";
  cards: string[];
}

export interface Comparison {
  chosen: string[];
  best: string[];
  analyser: string;
}

export interface Cost {
  points: number;
  like_otto: boolean;
}

export interface CostlyHabit {
  habit: Habit;
  kind: string;
  label: string;
  advice: string;
  points: number;
  examples: HabitExample[];
}

export interface CountAnalysis {
  cards: string[];
  marked: string[];
  result: Counted | null;
}

export interface CountAnswer {
  hand: string[];
  starter: string;
  crib: boolean;
  points?: number | null;
  named?: Combination[];
}

export interface CountDrill {
  hand: string[];
  starter: string;
  crib: boolean;
}

export interface CountEnded {
  type: "CountEnded";
  leader: number | null;
}

export interface Counted {
  total: number;
  calls: Phrase[];
  notes: string[];
}

export type Counting = "auto" | "self" | "muggins";

export interface CurrentRating {
  estimate: Estimate;
  throws: Estimate | null;
  plays: Estimate | null;
  settled: boolean;
  against_otto: string;
  trend: string | null;
  line: RatingPoint[];
  suggestion: Suggestion | null;
}

export interface CutMade {
  type: "CutMade";
  cards: string[];
  dealer: number | null;
}

export interface Daily {
  hand: string[];
  dealer: boolean;
  scores: number[];
  date: string;
  streak: number;
  longest: number;
  answer: Marked | null;
  obvious: string[] | null;
}

export interface DailyAnswer {
  date: string;
  cards: string[];
}

export interface DealEnded {
  type: "DealEnded";
  kept: string[][];
  thrown: string[][];
  from_pack: string[];
  scores: number[];
}

export interface Dealt {
  type: "Dealt";
  number: number;
  dealer: number;
  hands: string[][];
}

export interface Device {
  device: number;
  kind: string | null;
  made: string | null;
  here: boolean;
  local: boolean;
  removable: boolean;
}

export interface Ended {
  how: "resigned" | "forfeited" | "abandoned";
  seat: number;
  winner: number | null;
}

export interface Estimate {
  rating: number;
  interval: [number, number];
}

export type Finding = "confirmed" | "overturned" | "too close to call";

export interface Friend {
  name: string;
  mark: string;
  games: number;
  won: number;
  lost: number;
  together: number;
  person: number | null;
}

export interface Friends {
  friends: Friend[];
}

export interface GameReview {
  seat: number;
  scores: number[];
  winner: number | null;
  skunk: number;
  ended: Ended | null;
  swappable: boolean;
  sides: Side[];
  luck: Luck | null;
  miscounts: Miscounted[];
  scoring: Scoring;
  match: boolean;
  notes: string[];
}

export interface GameSummary {
  move: WorthALook | null;
  rating: RatingChange | null;
  suggestion: Suggestion | null;
}

export interface Grade {
  verdict: Verdict;
  loss: number;
  noise: number;
  loss_words: string;
  why: string;
}

export type Habit = "feeding" | "starving" | "breaking-up" | "starter" | "pegging-cards" | "throw-score" | "missing-points" | "five-or-21" | "runs" | "fifteens" | "grabbing" | "lead" | "follow-up" | "go" | "planning" | "play-score";

export interface HabitDrill {
  habit: Habit;
  kind: string;
  label: string;
  advice: string;
}

export interface HabitExample {
  game: number;
  at: number;
  started: string;
  words: string;
}

export interface Held {
  rank: string;
  chance: number;
}

export interface Hint {
  cards: string[];
  advice: string;
  why: string;
  options: (ThrowOption | PlayOption)[];
  master: string | null;
}

export interface ImportReport {
  running: boolean;
  read: number;
  expected: number;
  added: number;
  advanced: number;
  present: number;
  others: number;
  refused: number;
  faults: string[];
  stopped: string | null;
  restored: string[];
  players: Choice[];
}

export interface Invitation {
  host: string;
  rules: Rules;
  coaching: boolean;
  open: boolean;
  seated: boolean;
  game: number | null;
  vacant: Vacancy[];
  soon: boolean;
  over: boolean;
  has_games: boolean;
}

export interface Joining {
  name?: string | null;
  newcomer?: boolean;
  seat?: number | null;
}

export type Judged = Advice & Grade & Comparison;

export type JudgedDecision = JudgedMove & Moment;

export type JudgedMove = Judged & Cost;

export type Kind = "fifteen" | "pair" | "run" | "flush" | "nob" | "heels" | "thirty-one" | "go" | "last card" | "head start" | "overclaim" | "muggins" | "stated";

export interface Laid {
  type: "Laid";
  seat: number;
  card: string;
  count: number;
}

export interface LaidCard {
  card: string;
  mine: boolean;
  count: number;
  current: boolean;
}

export interface LikelyReply {
  rank: string | "go";
  chance: number;
  points: number;
}

export interface Link {
  link: number;
  made: string;
  devices: number;
}

export interface Listing {
  games: PastGame[];
  page: number;
  pages: number;
  total: number;
  current: number | null;
  damaged: number[];
}

export interface Lost {
  lost: number;
}

export interface Luck {
  words: string;
  whole: Split;
  deals: Split[];
  judged: boolean[];
}

export interface Mark {
  right: boolean;
  options: Placed[];
}

export type Marked = Judged & Mark;

export interface MarkedCount {
  right: boolean;
  total: number;
  calls: MarkedPhrase[];
  false: Named[];
  note: string | null;
}

export interface MarkedPhrase {
  words: string;
  score: Score;
  missed: boolean;
}

export type MarkedRetry = Marked & Progress & Original;

export interface Match {
  target: number;
  american: boolean;
  skunks: boolean;
}

export interface MatchGame {
  number: number | null;
  scores: number[];
  winner: number;
  skunk: number;
  standing: number[];
}

export interface MatchSheet {
  number: number | null;
  opening: number[];
  standing: number[];
  over: boolean;
  games: MatchGame[];
}

export interface MatchTerms {
  target?: number | null;
  american?: boolean;
  best_of?: number | null;
}

export interface Me {
  person: number;
  name: string | null;
  household: Member[];
  links: Link[];
  devices: Device[];
  active: boolean;
  has_games: boolean;
  online: boolean;
  reachable: boolean;
}

export interface Member {
  person: number;
  name: string | null;
}

export interface Miscount {
  deal: number;
  seat: number;
  source: Source;
  claimed: number;
  worth: number;
  points_lost: number;
  said: string;
}

export type Miscounted = Miscount & Lost;

export interface Mistake {
  game: number;
  at: number;
  started: string;
  misses: number;
  story: SeenGame;
  kind: string;
  playable: string[];
  thrown: string[];
}

export type Mistakes = Progress & NextMistake;

export interface Moment {
  deal: number;
  at: number;
  kind: string;
  hand: string[];
  playable: string[];
  dealer: boolean;
  count: number;
  scores: number[];
  win: number | null;
  options: Alternative[];
}

export interface Move {
  game: number;
  revision: number;
  move: "cut" | "throw" | "lay" | "claim" | "continue";
  cards?: string[];
  points?: number | null;
}

export interface MoveCards {
  cards: string[];
}

export interface Named {
  kind: Kind;
  cards: string[];
}

export interface Naming {
  name: string;
}

export interface NewGame {
  rules?: "six-card" | "five-card" | "three-handed" | "four-handed";
  counting?: Counting;
  match?: MatchTerms | null;
  seats?: ("simple" | "toby" | "otto" | "master" | "friend" | number)[] | null;
  name?: string | null;
  coaching?: boolean;
  opponent?: "simple" | "toby" | "otto" | "master" | "friend" | "household" | null;
  players?: number[];
  third?: "simple" | "toby" | "otto" | "master" | "friend";
}

export interface NewLink {
  link: number;
  address: string;
}

export interface NextMistake {
  mistake: Mistake | null;
}

export interface NotedHand {
  seat: number;
  dealer: number;
  cards: string[];
  thrown: string[];
}

export interface OpenTable {
  game: number;
  players: string[];
  seat: number;
  opponent: string;
  rules: Rules;
  scores: number[];
  ask: Ask;
  stage: "inviting" | "asked" | "lost" | "replaced" | "playing" | "overdue" | "abandoning" | "ended" | "between-games" | "finished";
  yours: boolean;
  current: boolean;
  moved: string;
}

export interface OpenTables {
  tables: OpenTable[];
}

export type Origin = "table" | "lesson" | "swapped" | "record" | "position" | "import" | "board";

export interface Original {
  played: string[];
}

export interface Par {
  dealer: number[];
  pone: number[];
}

export interface PastGame {
  game: number;
  started: string;
  players: string[];
  seat: number;
  sides: number[][];
  rules: string;
  counting: Counting;
  target: number | null;
  real_cards: boolean;
  origin: Origin;
  counted: boolean;
  scores: number[];
  winner: number | null;
  won: boolean | null;
  skunk: number;
  match: PastMatch | null;
  ended: Ended | null;
  friend: boolean;
  reviewable: boolean;
  resumable: boolean;
}

export interface PastMatch {
  target: number;
  american: boolean;
  standing: number[];
  over: boolean;
  games: number | null;
}

export interface Pegged {
  type: "Pegged";
  seat: number;
  source: Source;
  scores: Score[];
  before: number;
  after: number;
  calls?: Phrase[];
}

export interface Phrase {
  words: string;
  score: Score;
}

export interface Picture {
  image: string;
}

export interface Place {
  place: number;
  chosen: boolean;
}

export type Placed = Alternative & Place;

export interface PlayAnalysis {
  cards: string[];
  marked: string[];
  result: Plays | null;
}

export interface PlayAnswer {
  kept: string[];
  thrown: string[];
  starter: string;
  played: string[];
  dealer: boolean;
  scores: number[];
  cards: string[];
  scoring?: Scoring;
}

export interface PlayDrill {
  kept: string[];
  thrown: string[];
  starter: string;
  played: string[];
  dealer: boolean;
  scores: number[];
  hand: string[];
  playable: string[];
  count: number;
  laid: LaidCard[];
}

export interface PlayOption {
  card: string;
  points: number;
  value: number;
  win: number | null;
  skunk: number | null;
  skunked: number | null;
  equity: number | null;
  match_win: number | null;
  worth: number | null;
  pegs_out: number | null;
  pegged_out: number | null;
  noise: number;
  value_noise: number;
}

export interface PlayPosition {
  turn: "mine" | "theirs" | "over";
  scores: number[];
  count: number;
  hand: string[];
  starter: string | null;
  thrown: string[];
  played: string[];
  laid: LaidCard[];
  may_go: boolean;
  ranks: string[];
  options: PlayRow[];
  holds: Held[];
  notes: string[];
}

export type PlayRow = PlayOption & Grade & Replies;

export interface PlayedOut {
  cards: string[];
  trials: number;
  win: number;
  interval: number;
  behind: number;
  behind_interval: number;
}

export type Plays = Advice & PlayPosition;

export interface Position {
  game: number;
  revision: number;
}

export interface Preview {
  games: Understood[];
  faults: string[];
  more: boolean;
  backup_of: Choice[];
  cut_off: boolean;
  players: Choice[];
  must_choose: boolean;
}

export interface Progress {
  left: number;
  mended: number;
  unreviewed: number;
}

export interface Pushed {
  game: number;
  current: boolean;
  table: Table;
}

export interface Rating {
  games: number;
  recent: number;
  unreviewed: number;
  computers: Record<string, number>;
  current: CurrentRating | null;
  habits: CostlyHabit[];
  cards: RunOfCards | null;
}

export interface RatingChange {
  before: number | null;
  after: number;
  words: string;
}

export interface RatingPoint {
  game: number;
  started: string;
  ago: number;
  estimate: Estimate;
}

export interface Replies {
  replies: LikelyReply[];
}

export interface Retry {
  game: number;
  at: number;
  cards: string[];
}

export interface Rollout {
  trials: number;
  moves: PlayedOut[];
  finding: Finding;
  words: string;
}

export interface Row {
  number: number;
  dealer: number;
  pegged: Partial<Record<Source, number>>[];
  scores: number[];
}

export interface Rules {
  name: string;
  seats: number;
  dealt: number;
  thrown: number;
  target: number;
  skunk_lines: number[];
  head_start: number;
  one_count: boolean;
  counting: Counting;
  match: Match | null;
  partners: boolean;
  aliases: string[];
}

export interface Ruling {
  rules: Rules;
  sides: number[][];
  opening_standing: number[];
  standing: number[];
  match_over: boolean;
  winner: number | null;
  skunk: number;
  next_dealer: number | null;
  left_out: number[];
  game: number | null;
}

export interface RunOfCards {
  words: string;
  deals: number;
  yours: number;
  theirs: number;
  chance: number;
  ordinary: [number, number];
}

export interface SaidGo {
  type: "SaidGo";
  seat: number;
}

export interface Score {
  kind: Kind;
  cards: string[];
  points: number;
  name: string;
}

export interface ScoreReview {
  seat: number;
  players: string[];
  rules: Rules;
  scores: number[];
  winner: number | null;
  skunk: number;
  ended: Ended | null;
  dealt: boolean;
  standings: Standing[];
  notes: string[];
}

export interface ScoreSheet {
  key: string;
  players: BoardPlayer[];
  revision?: number;
  started?: string | null;
  rules?: "six-card" | "five-card" | "three-handed" | "four-handed";
  target?: number;
  match?: MatchTerms | null;
  earlier?: number[][];
  follows?: string | null;
  dealer?: number | null;
  deals?: BoardDeal[];
  result?: number[] | null;
}

export type Scoring = "win" | "match" | "american";

export interface SeatAt {
  game: number;
  seat: number;
}

export interface SeatView {
  kind: "person" | "computer" | "open";
  player: number | string | null;
  here: boolean;
  status: Status;
  connected: boolean;
  awaited: boolean;
}

export interface SeenGame {
  rules: Rules;
  players: string[];
  seat: number;
  start: number[];
  events: GameEvent[];
}

export interface Settings {
  opponent: "simple" | "toby" | "otto" | "master";
  hints: "otto" | "master";
  pace: "slow" | "normal" | "fast" | "instant";
  large_print: boolean;
  four_colour: boolean;
  sound: boolean;
  speak: boolean;
  warn: boolean;
  quick: boolean;
}

export interface SettingsChange {
  opponent?: "simple" | "toby" | "otto" | "master";
  hints?: "otto" | "master";
  pace?: "slow" | "normal" | "fast" | "instant";
  large_print?: boolean;
  four_colour?: boolean;
  sound?: boolean;
  speak?: boolean;
  warn?: boolean;
  quick?: boolean;
}

export interface Settled {
  worths: Worth[];
  question: string | null;
}

export interface Setup {
  mode: "throws" | "play" | "board";
  role: "dealer" | "pone" | "left" | "partner" | "right";
  mine?: number;
  theirs?: number;
  third?: number;
  cards?: string;
  played?: string;
  starter?: string;
  thrown?: string;
  then?: string;
  rules?: "six-card" | "five-card" | "three-handed" | "four-handed";
  target?: number | null;
}

export interface SharedLink {
  path: string;
  address: string | null;
}

export interface Shown {
  type: "Shown";
  seat: number;
  source: Source;
  cards: string[];
  starter: string;
  note: string | null;
}

export interface Side {
  story: SeenGame;
  chances: [number, number][];
  decisions: JudgedDecision[];
}

export type Source = "play" | "hand" | "crib" | "heels" | "other";

export interface Split {
  before: number;
  after: number;
  choices: [number, number];
  miscounts: [number, number];
  cards: number;
}

export type Stage = "start" | "middle" | "finish";

export interface Standing {
  scores: number[];
  chances: number[];
}

export interface Statistics {
  rules: string;
  counting: Counting;
  ways: VariantPlayed[];
  all: Totals;
  opponents: TotalsAgainst[];
  averages: Averages[];
  miscounted: number | null;
  unlisted: number;
  unreviewed: number;
}

export type Status = "seated" | "asked" | "lost" | "away" | "abandoning" | "done";

export interface Streaks {
  current: number;
  wins: number;
  losses: number;
}

export interface Suggestion {
  opponent: string;
  words: string;
}

export interface Table {
  rules: Rules;
  players: string[];
  seat: number;
  start: number[];
  events: GameEvent[];
  game: number;
  revision: number;
  opponent: string;
  origin: Origin;
  ask: Ask;
  playable: string[];
  sheet: Row[];
  match: MatchSheet | null;
  seats: SeatView[];
  counted: boolean;
  coaching: boolean;
  invite: string | null;
  reachable: boolean;
  ended: Ended | null;
  rematch: boolean;
  must_agree: number[];
  overdue: number[];
  offerable: number[];
  holder: number | null;
  score: number[] | null;
}

export type TableHint = Hint & Advice & Adviser;

export interface ThrowAnswer {
  hand: string[];
  dealer: boolean;
  scores: number[];
  cards: string[];
  scoring?: Scoring;
}

export interface ThrowDetail {
  marked: boolean;
  within_noise: boolean;
  crib_to_me: number;
  spread: ([number, number] | null)[];
}

export interface ThrowDrill {
  hand: string[];
  dealer: boolean;
  scores: number[];
}

export interface ThrowOption {
  keep: string[];
  throw: string[];
  hand: number;
  crib: number;
  value: number;
  play: number | null;
  win: number | null;
  skunk: number | null;
  skunked: number | null;
  equity: number | null;
  match_win: number | null;
  worth: number | null;
  pegs_out: number | null;
  pegged_out: number | null;
  noise: number;
  value_noise: number;
}

export type ThrowRow = ThrowOption & Grade & ThrowDetail;

export interface ThrowRows {
  throws: ThrowRow[];
  notes: string[];
}

export interface Throwing {
  game: number;
  revision: number;
  cards: string[];
}

export interface Thrown {
  type: "Thrown";
  seat: number;
  cards: string[];
}

export type Throws = Advice & ThrowRows;

export interface ThrowsAnalysis {
  cards: string[];
  marked: string[];
  result: Throws | null;
}

export interface Totals {
  games: number;
  won: number;
  skunks_won: number;
  skunks_lost: number;
  matches: number;
  matches_won: number;
  streaks: Streaks;
}

export interface TotalsAgainst {
  games: number;
  won: number;
  skunks_won: number;
  skunks_lost: number;
  matches: number;
  matches_won: number;
  streaks: Streaks;
  name: string;
  partner: string | null;
  people: boolean;
}

export interface Turned {
  type: "Turned";
  starter: string;
}

export interface Understood {
  players: string[];
  seat: number | null;
  rules: Rules;
  date: string | null;
  scores: number[];
  winner: number | null;
  skunk: number;
  ended: string | null;
  deals: number;
  throws: number;
  uncertain_from: number | null;
  shared_with: string[];
}

export interface Vacancy {
  seat: number;
  former: string | null;
  partner: string | null;
}

export interface VariantPlayed {
  rules: string;
  counting: Counting;
  games: number;
}

export type Verdict = "best" | "tie" | "slip" | "mistake" | "blunder";

export interface Which {
  game: number;
}

export interface Won {
  type: "Won";
  seat: number;
  scores: number[];
  skunk: number;
}

export interface Worth {
  points: number;
  words: string;
  answer: string | null;
}

export interface WorthALook {
  at: number;
  words: string;
}
