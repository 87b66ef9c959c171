import { createRandom } from '../engine/random.js';

/** Different in every call and every tab. */
export const uniqueId = (): string => {
  const random = createRandom();
  return [random.int(2 ** 32), random.int(2 ** 32)].map((word) => word.toString(36)).join('');
};
