/** Why something was not done, in words for the family. Whatever throws it has changed nothing. */
export class Refusal extends Error {}
