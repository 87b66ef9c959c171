import { PANELS, SAVES, SPEEDS, THEMES, type Panel, type Save, type Speed, type Theme } from '../../choices.js';
import type { ConfigErrorDetail } from '../../view/notices.js';
import { GAME_ATTRIBUTES, readGame, type GameConfig } from './game-config.js';
import type { Texts } from './page-values.js';
import { readChoice, readLeniently } from './problems.js';
import { fold, toChoices } from './text.js';

/** These leave the game running. */
const TABLE_ATTRIBUTES = ['autoplay', 'speed', 'panels', 'open', 'save', 'share', 'theme'] as const;

export const ATTRIBUTES = [...GAME_ATTRIBUTES, ...TABLE_ATTRIBUTES] as const;

interface TableConfig {
  autoplay: boolean;
  speed: Speed;
  panels: readonly Panel[];
  open: Panel | 'none';
  save: Save;
  share: boolean;
  theme: Theme;
}

export interface Config extends TableConfig {
  gameConfig: GameConfig;
  problems: ConfigErrorDetail[];
}

const toPanels = (text: string | undefined): Panel[] => {
  if (!text) return PANELS.filter((panel) => panel !== 'settings');
  const named = toChoices(text, PANELS).map((name) => readChoice('panels', name, [...PANELS, 'all', 'none']));
  return PANELS.filter((panel) => named.includes(panel) || named.includes('all'));
};

const readTable = (texts: Texts): TableConfig => {
  const panels = toPanels(texts.panels);
  return {
    autoplay: 'autoplay' in texts && !['false', 'off', 'no', '0'].includes(fold(texts.autoplay ?? '')),
    speed: readChoice('speed', texts.speed ?? 'normal', SPEEDS),
    panels,
    open: readChoice('open', texts.open ?? 'none', [...panels, 'none']),
    save: readChoice('save', texts.save ?? 'all', SAVES),
    share: readChoice('share', texts.share ?? 'on', ['on', 'off']) === 'on',
    theme: readChoice('theme', texts.theme ?? 'auto', THEMES),
  };
};

interface Extras {
  /** Stands in for the text of `first`, where a script gave that property a seat's index. */
  firstSeat?: number;
  /** The reader's own game, which stands in for all the set-up attributes. */
  chosen?: GameConfig;
}

export const readConfig = (texts: Texts, { firstSeat, chosen }: Extras = {}): Config => {
  const table = readLeniently(TABLE_ATTRIBUTES, texts, readTable);
  const game = chosen
    ? { result: chosen, problems: [] }
    : readLeniently(GAME_ATTRIBUTES, texts, (gameTexts) => readGame(gameTexts, firstSeat));
  return { ...table.result, gameConfig: game.result, problems: [...game.problems, ...table.problems] };
};
