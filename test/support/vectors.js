import { readFileSync } from 'node:fs';

export const vectors = (name) => JSON.parse(readFileSync(`test/vectors/${name}.json`, 'utf8'));
