// Gathers what each part of the view shows, and what its controls do.
import { editableSetup, finishedSetup } from '../engine/setup-edits.js';
import type { Language } from '../i18n/language.js';
import type { Board } from '../view/board.js';
import type { Controls } from '../view/controls.js';
import type { ConfigErrorDetail } from '../view/notices.js';
import type { OddsPoint } from '../view/panels/odds.js';
import type { PanelContent, Panels } from '../view/panels/panels.js';
import type { Scene } from '../view/scene.js';
import { chooseSpeed, copyLink, pressMainButton, pressNewGame, tryMove, type Reach } from './reader-actions.js';

interface Sources extends Reach {
  language: Language;
  oddsTrail: readonly OddsPoint[];
  problems: readonly ConfigErrorDetail[];
}

const tallyOf = ({ session, keeping }: Sources): number[] | undefined => {
  const { humans, players } = session.sitting.game.setup;
  return humans > 1 ? players.map((name) => keeping.tally.winsOf(name)) : undefined;
};

const boardOf = (sources: Sources): Board => {
  const { host, session, language } = sources;
  const { director, sitting } = session;
  const { action, ready } = director.button;
  return {
    ...language,
    game: sitting.game,
    past: sitting.history,
    tumbling: director.isAt('tumbling'),
    offering: director.isAt('offering'),
    canPick: action === 'pick' && ready,
    tally: tallyOf(sources),
    pick: (number) => tryMove(host.pick(number)),
    claim: (seat) => tryMove(host.claim(seat)),
  };
};

const controlsOf = (sources: Sources): Controls => {
  const { host, session, view, language } = sources;
  const { speed, autoplay, share } = session.config;
  return {
    ...language,
    game: session.sitting.game,
    button: session.director.button,
    speed,
    autoplay,
    prompt: view.values.prompt,
    press: () => pressMainButton(sources),
    setSpeed: (chosen) => chooseSpeed(sources, chosen),
    setAutoplay: (on) => (host.autoplay = on),
    askNewGame: () => pressNewGame(sources),
    newGame: () => host.newGame(),
    copyLink: share ? () => void copyLink(sources) : undefined,
    closePrompt: () => view.set({ prompt: undefined }),
  };
};

const contentOf = (sources: Sources): PanelContent | undefined => {
  const { host, session, keeping, view, language, oddsTrail } = sources;
  const { game, history: past, exclusion } = session.sitting;
  const name = view.openAmong(session.config.panels);
  switch (name) {
    case 'rules':
      return { name, ...language, game };
    case 'log':
      return { name, ...language, game, past };
    case 'odds':
      return { name, ...language, game, seen: past.seen, trail: oddsTrail };
    case 'record':
      return {
        name,
        ...language,
        game,
        record: host.record,
        isStored: keeping.record.isStored(keeping.bookOf(game.variant)),
        exclusion,
        tally: tallyOf(sources),
        asksToReset: !!view.values.asksToReset,
        askToReset: (asksToReset) => view.set({ asksToReset }),
        reset: () => host.resetRecord(),
      };
    case 'settings':
      return {
        name,
        ...language,
        draft: view.values.draft ?? editableSetup(keeping.slot?.choices.setup ?? game.setup),
        edit: (draft) => view.set({ draft }),
        start: (draft) => {
          view.set({ draft: undefined });
          session.startOwnGame(finishedSetup(draft));
        },
      };
    case undefined:
      return undefined;
  }
};

const panelsOf = (sources: Sources): Panels => ({
  ...sources.language,
  names: sources.session.config.panels,
  content: contentOf(sources),
  open: (open) => sources.view.set({ open, asksToReset: false }),
});

export const sceneOf = (sources: Sources): Scene => ({
  language: sources.language,
  theme: sources.session.config.theme,
  problems: sources.problems,
  board: boardOf(sources),
  controls: controlsOf(sources),
  panels: panelsOf(sources),
});
