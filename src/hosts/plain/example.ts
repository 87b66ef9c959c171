import { wholeMatchOf } from '../../config/first-match.js';
import type { Config } from '../../config/table-config.js';
import { findEvent } from '../../game/log-entry.js';
import { stepsOf, type Step } from '../../game/steps.js';
import type { Language } from '../../text/language.js';
import { describeEnding, describeEntry, describeMove } from '../../text/moves.js';
import { figureContext, type SetupContext } from '../../text/names.js';
import { nameGame } from '../../text/rules.js';
import { paragraph, remark, title, type Block } from './blocks.js';
import { plainPosition } from './position.js';

/** The author's words, by step. A step that is here with no words is still never left out. */
export type Captions = Readonly<Partial<Record<number, string>>>;

/** Most whole games fit. */
const MOST_MOVES = 50;
const MOVES_AT_EACH_END = 12;

/** The numbers of the moves to tell, in runs that follow one another. A round starts a new run. */
const runsToTell = (steps: readonly Step[], isWanted: (move: number) => boolean): number[][] => {
  const last = steps.length - 1;
  const isKept = (move: number): boolean =>
    last <= MOST_MOVES || move <= MOVES_AT_EACH_END || move > last - MOVES_AT_EACH_END || isWanted(move);
  const runs: number[][] = [];
  for (let move = 1; move <= last; move++) {
    // To tell one move is shorter than to say that it is left out.
    if (!isKept(move) && !(isKept(move - 1) && isKept(move + 1))) continue;
    const run = runs.at(-1);
    if (run?.at(-1) === move - 1 && !steps[move].deal) run.push(move);
    else runs.push([move]);
  }
  return runs;
};

const plainOpening = (context: SetupContext, { game, entry }: Step): Block[] => {
  const { messages, formats } = context;
  const { rounds } = game.setup;
  const caption =
    rounds > 1 ? messages.round(formats.number(game.round), formats.number(rounds)) : messages.plain.start;
  return [...plainPosition({ ...context, game }, caption), ...paragraph(describeMove({ ...context, game }, entry))];
};

const plainEnd = (context: SetupContext, { game, entry }: Step, moves: number): Block[] => {
  const { messages, formats } = context;
  const count = formats.number(moves);
  return [
    ...plainPosition(
      { ...context, game },
      game.phase === 'over' ? messages.result : messages.figure.where(count, count),
      findEvent(entry, 'win'),
    ),
    ...paragraph(describeEnding({ ...context, game }, entry).join(messages.sentenceGap)),
  ];
};

/** A worked example or a replay: where it starts, its moves, and how it ends. */
export const plainExample = (language: Language, { gameConfig, cast }: Config, captions: Captions): Block[] => {
  const context = figureContext(language, gameConfig.setup, cast);
  const { messages, formats } = context;
  const steps = stepsOf(wholeMatchOf(gameConfig));
  const last = steps.length - 1;
  const runs = runsToTell(steps, (move) => move in captions || move === gameConfig.step);

  const plainRun = (run: number[], index: number): Block[] => {
    const [start] = run;
    const next = (runs[index - 1]?.at(-1) ?? 0) + 1;
    const { deal } = steps[start];
    const items = run.map((move) => {
      const { game, entry } = steps[move];
      const describe = move === last ? describeMove : describeEntry;
      return { text: describe({ ...context, game }, entry), remark: captions[move] };
    });
    return [
      ...paragraph(start > next && messages.plain.leftOut(formats.number(next), formats.number(start - 1))),
      ...(deal ? plainOpening(context, deal) : []),
      { type: 'list', items, start },
    ];
  };

  return [
    title(`${messages.title} · ${nameGame(context)}`),
    ...plainOpening(context, steps[0]),
    ...remark(captions[0]),
    ...runs.flatMap(plainRun),
    ...(last ? plainEnd(context, steps[last], last) : []),
  ];
};
