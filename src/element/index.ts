// The element and what goes with it, not registered.
export type { Format, PluralForms } from '../i18n/format.js';
export type { Messages, SomeMessages, Translation, Who } from '../i18n/messages.js';
export { addMessages } from '../i18n/language.js';
export type { MessageSource } from '../i18n/registry.js';
export type { ReaderRecord } from '../storage/record.js';
export type { ConfigErrorDetail } from '../view/notices.js';
export type { HelpYourNeighborEventMap, HelpYourNeighborEvents, RestoreDetail } from './events.js';
export { HelpYourNeighbor } from './help-your-neighbor.js';
export { HelpYourNeighborOdds } from './odds/help-your-neighbor-odds.js';
