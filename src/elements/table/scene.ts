// Gathers what each part of the view shows, and what its controls do.
import { countMoves } from '../../engine/match/match.js';
import { claimersAt } from '../../engine/seats.js';
import { distinctNames } from '../../engine/setup.js';
import type { Language } from '../../text/language.js';
import type { Board } from '../../view/table/board.js';
import type { Controls, Pad } from '../../view/controls/controls.js';
import { seatsOf, type Telling } from '../../text/names.js';
import type { ConfigErrorDetail } from '../../view/frame/notices.js';
import type { PanelContent, Panels } from '../../view/panels/panels.js';
import type { Prompt } from '../../view/controls/prompt.js';
import type { Scene } from '../../view/table/scene.js';
import type { Stepper } from '../../view/controls/stepper.js';
import type { Tools } from '../../view/controls/tools.js';
import { resolveTheme } from '../shared/browser.js';
import type { OddsTracker } from './odds-tracker.js';
import { draftOf, seatingOf, ownGameOf } from './own-game.js';
import { PACES } from '../../game/pace.js';
import * as actions from './reader-actions.js';
import type { Sight } from '../shared/sight.js';
import type { ThrowTally } from '../../game/throw-tally.js';

interface Sources extends actions.TableParts {
  language: Language;
  sight: Sight;
  odds: OddsTracker;
  throws: ThrowTally;
  problems: readonly ConfigErrorDetail[];
}

const beatOf = ({ session, sight }: Sources): number => (sight.isInSight ? PACES[session.config.speed].beat : 0);

const tallyOf = ({ session, keeping }: Sources): number[] | undefined => {
  const { keepsTally, game } = session.sitting;
  return keepsTally ? distinctNames(game.setup.players).map((name) => keeping.tally.winsOf(name)) : undefined;
};

const boardOf = (sources: Sources, telling: Telling): Board => {
  const { host, session, view } = sources;
  const { director, sitting, config } = session;
  const { action, ready } = director.button;
  const throwsOnTap = action === 'roll' && ready && config.mode === 'play';
  return {
    ...telling,
    past: sitting.history,
    characters: config.cast.characters,
    tumbling: director.isAt('tumbling') && beatOf(sources) > 0,
    isFigure: !!sitting.script,
    asksForDice: action === 'roll' && ready && config.mode === 'real-dice',
    entered: view.values.entered ?? [],
    offering: director.isAt('offering'),
    canPick: action === 'pick' && ready,
    claimSeconds: director.claimTime && director.claimTime / 1000,
    tally: tallyOf(sources),
    resultAside: !!view.values.resultAside,
    roll: throwsOnTap ? (event) => actions.pressMainButton(sources, event) : undefined,
    pick: (number) => actions.tryMove(host.pick(number)),
    claim: (seat) => actions.tryMove(host.claim(seat)),
    putResultAside: (resultAside) => view.set({ resultAside }),
  };
};

const padOf = (sources: Sources): Pad => {
  const die = sources.view.values.entered?.length ?? 0;
  return {
    die,
    canUndo: die > 0 || sources.session.sitting.canUndo,
    enter: (face) => actions.enterFace(sources, face),
    undo: () => actions.pressUndo(sources),
  };
};

const controlsOf = (sources: Sources, telling: Telling): Controls => ({
  ...telling,
  button: sources.session.director.button,
  pad: sources.session.config.mode === 'real-dice' ? padOf(sources) : undefined,
  press: (event) => actions.pressMainButton(sources, event),
});

const toolsOf = (sources: Sources): Tools => {
  const { host, session, view, language } = sources;
  const { speed, autoplay, sound, share, mode } = session.config;
  const { game } = session.sitting;
  const hasTimeLimit = claimersAt(game) > 0 && claimersAt(game) < game.seats.length;
  return {
    ...language,
    speed,
    autoplay,
    sound,
    untimed: hasTimeLimit ? session.untimed : undefined,
    linkCopied: !!view.values.linkCopied,
    isFullScreen: actions.isFullScreen(sources),
    isDrawerOpen: !!view.values.isDrawerOpen,
    setSpeed: (chosen) => actions.chooseSpeed(sources, chosen),
    setAutoplay: mode === 'play' || autoplay ? (on) => (host.autoplay = on) : undefined,
    setSound: (on) => actions.chooseSound(sources, on),
    setUntimed: (on) => actions.chooseUntimed(sources, on),
    askNewGame: () => actions.pressNewGame(sources),
    copyLink: share ? () => void actions.copyLink(sources) : undefined,
    toggleFullScreen: host.ownerDocument.fullscreenEnabled ? () => actions.toggleFullScreen(sources) : undefined,
    openDrawer: (isDrawerOpen) => view.set({ isDrawerOpen }),
  };
};

const stepperOf = ({ host, session, language }: Sources): Stepper | undefined => {
  const { script, step } = session.sitting;
  if (!script) return undefined;
  const steps = countMoves(script);
  return {
    ...language,
    step,
    steps,
    isReplay: !!session.gameConfig.code,
    captioned: [...host.children].flatMap(({ slot }) =>
      /^step-\d+$/.test(slot) ? Number(slot.slice('step-'.length)) : [],
    ),
    back: () => actions.tryMove(host.undo()),
    next: () => step < steps && actions.tryMove(session.director.stepOn()),
    goTo: (chosen) => session.goToStep(chosen),
  };
};

const promptOf = ({ session, view }: Sources): Prompt | undefined =>
  view.values.prompt && {
    ...view.values.prompt,
    close: () => view.set({ prompt: undefined }),
    confirm: () => session.newGame(),
  };

const recordOf = (sources: Sources, telling: Telling): PanelContent => {
  const { host, session, keeping, view } = sources;
  return {
    name: 'record',
    ...telling,
    record: host.record,
    isStored: keeping.record.isStored(keeping.bookOf(telling.game.variant)),
    exclusion: session.sitting.exclusion,
    tally: tallyOf(sources),
    asksToReset: !!view.values.asksToReset,
    askToReset: (asksToReset) => view.set({ asksToReset }),
    reset: () => host.resetRecord(),
  };
};

const settingsOf = (sources: Sources): PanelContent => {
  const { session, keeping, view, language } = sources;
  const { cast, mode } = session.config;
  const onTable = { setup: session.sitting.game.setup, cast, realDice: mode === 'real-dice' };
  const draft = view.values.draft ?? draftOf(keeping.slot?.ownGame ?? onTable);
  return {
    name: 'settings',
    ...language,
    draft,
    seating: seatingOf(draft, language),
    askLastName: () => void actions.askLastName(sources),
    edit: (changes) => view.set({ draft: { ...draft, ...changes } }),
    start: () => void actions.startOwnGame(sources, ownGameOf(draft)),
  };
};

const contentOf = (sources: Sources, telling: Telling): PanelContent | undefined => {
  const { session, view, odds, throws } = sources;
  const past = session.sitting.history;
  const name = view.openAmong(session.config.panels);
  switch (name) {
    case 'rules':
      return { name, ...telling };
    case 'log':
      return { name, ...telling, past };
    case 'odds':
      return { name, ...telling, seen: throws.seen, trail: odds.trail, isCurrent: odds.isCurrent };
    case 'record':
      return recordOf(sources, telling);
    case 'settings':
      return settingsOf(sources);
    case undefined:
      return undefined;
  }
};

const panelsOf = (sources: Sources, telling: Telling): Panels => ({
  ...sources.language,
  names: sources.session.config.panels,
  content: contentOf(sources, telling),
  open: (panel) => void actions.openPanel(sources, panel),
});

export const sceneOf = (sources: Sources): Scene => {
  const { session, language, problems } = sources;
  const { theme, look, cast } = session.config;
  const { game } = session.sitting;
  const telling = { ...language, game, seats: seatsOf(language, game.setup, cast) };
  return {
    language,
    theme: resolveTheme(sources.host, theme),
    look,
    beat: beatOf(sources),
    problems,
    board: boardOf(sources, telling),
    controls: controlsOf(sources, telling),
    tools: toolsOf(sources),
    stepper: stepperOf(sources),
    prompt: promptOf(sources),
    panels: panelsOf(sources, telling),
  };
};
