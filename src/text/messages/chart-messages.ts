/** The words of the odds element and the Odds panel. Arguments of type `string` arrive formatted. */
export interface ChartMessages {
  // The titles.
  ways: string;
  hands: string;
  length: string;
  trials: string;
  byWays(title: string): string;

  // The game that a figure is about.
  players(count: number): string;
  each(amount: string): string;
  noHouseRules: string;

  // Heads of columns, which must be short.
  throws: string;
  player: string;
  perRoll: string;
  perChip: string;
  toShed: string;
  win: string;
  lose: string;
  rolls: string;

  // Labels of single figures.
  shortHand: string;
  balanced: string;
  mean: string;
  shortest: string;
  longest: string;
  shortestSeen: string;
  longestSeen: string;
  diceSeen: string;
  numbers: string;

  // How the figures were got.
  sampled(games: string): string;
  giveOrTake(margin: string): string;
  rounded: string;
  splitWins: string;
  assumesClaims: string;
  assumesPicks: string;
  asOf(rolls: string): string;

  // Moving numbers, and the experiment.
  /** Names a hand that is no player's. */
  hand(place: string): string;
  lastNumber: string;
  editHint: string;
  move(label: string): string;
  giveTo(label: string, name: string): string;
  reset: string;
  throwDice: string;
  playGames: string;
  expectedMean(rolls: string): string;
  progress: string;
  stop: string;
  csv: string;
  showExpected: string;
}
