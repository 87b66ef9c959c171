// The choices, with the steps that Undo and Redo can take. A step has the values that it would put in place, and says
// `what` it is about. It is all plain data, so that the browser can keep it.
const MOST_STEPS = 1000;

export const startTimeline = (choices) => ({ choices, undo: [], redo: [] });

const pick = (choices, names) => Object.fromEntries(names.map((name) => [name, choices[name]]));

/** The same timeline if nothing has changed, so that Redo is not lost to an act that did nothing. */
export function withStep(timeline, choices, what) {
  const before = timeline.choices;
  const changed = Object.keys(choices).filter((name) => JSON.stringify(choices[name]) !== JSON.stringify(before[name]));
  if (!changed.length) return timeline;
  return { choices, undo: [...timeline.undo, { what, values: pick(before, changed) }].slice(-MOST_STEPS), redo: [] };
}

/** `way` is `undo` or `redo`, and must have a step. */
export function travel(timeline, way) {
  const back = way === 'undo' ? 'redo' : 'undo';
  const { what, values } = timeline[way].at(-1);
  return {
    choices: { ...timeline.choices, ...values },
    [way]: timeline[way].slice(0, -1),
    [back]: [...timeline[back], { what, values: pick(timeline.choices, Object.keys(values)) }],
  };
}
