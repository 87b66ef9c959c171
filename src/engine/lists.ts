export const times = <Item>(count: number, make: (index: number) => Item): Item[] => {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
};

/** Both ends included. */
export const range = (from: number, to: number): number[] => times(to - from + 1, (index) => from + index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const ascending = (numbers: readonly number[]): number[] => [...numbers].sort((a, b) => a - b);

/** The indexes at which the highest number stands. */
export const leaders = (numbers: readonly number[]): number[] =>
  numbers.flatMap((number, index) => (number === Math.max(...numbers) ? [index] : []));

/** A deep, unfrozen copy of plain JSON. */
export const clone = <Json>(json: Json): Json => {
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map(clone) as Json;
  const copy = { ...json };
  for (const key of Object.keys(copy) as (keyof Json)[]) copy[key] = clone(copy[key]);
  return copy;
};

function keepArrays(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return Array.isArray(this[key]) ? this[key] : value;
}

/** `JSON.stringify`, even where an old library has given arrays a `toJSON` that turns them into text. */
// eslint-disable-next-line no-restricted-properties
export const stringify = (json: unknown): string => JSON.stringify(json, 'toJSON' in [] ? keepArrays : undefined);

export const isSameJson = (a: unknown, b: unknown): boolean => a === b || stringify(a) === stringify(b);
