/** A result in the making. Each `next()` does a short slice of the work, and the last one gives the result. */
export type Work<Result> = Generator<undefined, Result, undefined>;

/** Does all the work at once. */
export const finish = <Result>(work: Work<Result>): Result => {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
};
