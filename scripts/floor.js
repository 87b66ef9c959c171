/** The oldest browsers supported. All of them run ES2022, which tsconfig.json targets. */
export const FLOOR = { chrome: '111', firefox: '115', safari: '16.4', ios_saf: '16.4' };
