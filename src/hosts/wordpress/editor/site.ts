import type { Texts } from '../../../config/texts.js';
import type { Messages } from '../../../text/messages/messages.js';
import type { TagName } from '../../authoring/draft.js';
import { plainLanguage } from '../../plain/language.js';

interface Site {
  /** The element's address. */
  script: string;
  /** Addresses, by a language's code. */
  languageFiles: Partial<Record<string, string>>;
  lang: string;
  writersLang: string;
  /** What the owner's filter gives a tag whose writer has chosen nothing. */
  usual: Record<TagName, Texts>;
}

/** The plug-in's PHP prints this before the editor's script. */
declare const helpYourNeighborSite: Site;

export const site = helpYourNeighborSite;

/** The names of games, rules and settings, as the table itself says them. */
export const words: Messages = plainLanguage(site.writersLang).messages;

/** The canvas may be a frame with its own registry of elements, which no editor's script enters by itself. */
export const loadElement = (page: Document, lang: string): void => {
  for (const src of [site.languageFiles[lang.toLowerCase().split(/[-_]/)[0]], site.script]) {
    if (src && ![...page.scripts].some((script) => script.getAttribute('src') === src))
      page.head.append(Object.assign(page.createElement('script'), { src, async: false }));
  }
};
