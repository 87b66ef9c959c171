// The element and what goes with it, not registered.
export type { Format, PluralForms } from '../text/format.js';
export type { Messages, SomeMessages, Translation, Who } from '../text/messages/messages.js';
export { addMessages } from '../text/language.js';
export type { MessageSource } from '../text/messages/registry.js';
export type { ReaderRecord } from '../storage/record.js';
export type { ConfigErrorDetail } from '../view/frame/notices.js';
export type { HelpYourNeighborEventMap, HelpYourNeighborEvents, RestoreDetail } from './shared/events.js';
export { HelpYourNeighbor } from './table/help-your-neighbor.js';
export { HelpYourNeighborOdds } from './odds/help-your-neighbor-odds.js';
