export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const MAX_CHIPS = 99;
export const MAX_POT = 999;
export const MAX_ANTE = 9;
export const MAX_ROUNDS = 99;
export const MAX_NAME_LENGTH = 40;

/** The most chips or counters that a table can hold. */
export const MAX_PIECES = MAX_SEATS * MAX_CHIPS + MAX_POT;
