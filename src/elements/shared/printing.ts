import type { ReactiveControllerHost } from '@lit/reactive-element';
import { listenWhileConnected } from './listen.js';

let isInPrintJob = false;

const paper = (): MediaQueryList | undefined => globalThis.matchMedia?.('print');

/** Chromium may leave the print medium for a moment within a job, and a tool may switch to it with no job. */
export const isPrinting = (): boolean => isInPrintJob || !!paper()?.matches;

export const onPrintingChange = (host: ReactiveControllerHost, act: () => void): void => {
  for (const type of ['beforeprint', 'afterprint']) {
    const follow = (): void => {
      isInPrintJob = type === 'beforeprint';
      act();
    };
    listenWhileConnected(host, () => window, type, follow);
  }
  listenWhileConnected(host, paper, 'change', act);
};
