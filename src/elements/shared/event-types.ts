import type { GameEventDetails } from '../../engine/events.js';
import type { Hands } from '../../engine/types.js';
import type { ConfigErrorDetail } from '../../config/texts.js';
import type { RestoreDetail } from '../../game/changes.js';
import type { TableWinDetail } from '../../game/win-detail.js';

export interface HandsChangeDetail {
  hands: Hands;
}

interface Details extends GameEventDetails {
  win: TableWinDetail;
  configerror: ConfigErrorDetail;
  restore: RestoreDetail;
  handschange: HandsChangeDetail;
}

export type PageEvent = { [Type in keyof Details]: { type: Type } & Details[Type] }[keyof Details];

/** The element's own events. The names could be another widget's too, so no global event map is touched. */
export type HelpYourNeighborEvents = { [Type in keyof Details]: CustomEvent<Details[Type]> };

export interface HelpYourNeighborEventMap extends HTMLElementEventMap, HelpYourNeighborEvents {}

/** `addEventListener` or `removeEventListener`, with the element's events typed. */
export interface ListenerMethod<Target, Options> {
  <Type extends keyof HelpYourNeighborEventMap>(
    type: Type,
    listener: (this: Target, event: HelpYourNeighborEventMap[Type]) => unknown,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}
