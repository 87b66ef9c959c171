import { wholeMatchOf } from '../../config/first-match.js';
import { isRefusal } from '../../config/notices.js';
import { TAG_NAME, readTag, type Tag } from '../../config/tags.js';
import { toText, type Texts } from '../../config/texts.js';
import { mustBe } from '../../engine/errors.js';
import { countMoves } from '../../engine/match/match.js';
import type { Language } from '../../text/language.js';
import { nameStep } from '../../text/step-name.js';
import type { Block } from './blocks.js';
import { plainExample, type Captions } from './example.js';
import { plainLanguage } from './language.js';
import { plainOdds } from './odds.js';
import { plainRules } from './rules.js';
import { toAscii, writeAsLines, writeBlocks, writeLabel } from './write-html.js';

export interface PlainOptions {
  /** The author's words for a figure's steps, as text. Mark any `step-N` child that repeats one as `hidden`. */
  captions?: Captions;
}

/** A tag, or one of its attributes, was refused. */
export class PlainError extends Error {
  override name = 'PlainError';
  /** `bad-` and the attribute's name, or `bad-tag`. */
  readonly code: string;

  constructor(
    subject: string,
    message: string,
    readonly value: unknown,
  ) {
    super(message);
    this.code = `bad-${subject}`;
  }
}

const blocksOf = (tag: Tag, language: Language, captions: Captions): Block[] => {
  if (tag.kind === 'odds') return plainOdds(language, tag.config);
  return tag.config.mode === 'figure' ? plainExample(language, tag.config, captions) : plainRules(language, tag.config);
};

interface Setting extends PlainOptions {
  lang?: string;
  asLines?: boolean;
  /** A link there would end the one round it, and break the tag. */
  isInLink?: boolean;
}

/** The plain version of a tag that has been read, without the child that puts it in its slot. */
export const plainContent = (tag: Tag, { lang, captions = {}, asLines, isInLink }: Setting): string => {
  const language = plainLanguage(lang);
  const blocks = blocksOf(tag, language, captions);
  const { permalink: address } = tag.config;
  if (address && !isInLink) blocks.push({ type: 'link', text: language.messages.plain.playOnline, address });
  return (asLines ? writeAsLines : writeBlocks)(blocks, language);
};

/** The child that says which move the caption after it is about. None if the tag has no such step. */
export const captionLabel = (tag: Tag, step: number, { lang, asLines }: Setting): string => {
  if (tag.kind === 'odds' || tag.config.mode !== 'figure') return '';
  const steps = countMoves(wholeMatchOf(tag.config.gameConfig));
  const language = plainLanguage(lang);
  return steps && step <= steps ? toAscii(writeLabel(nameStep(language, step, steps), language, asLines)) : '';
};

export const asFallback = (content: string, child = 'div'): string => `<${child} slot="fallback">${content}</${child}>`;

/** A tag's plain version: ordinary HTML to put inside it, for readers who get no script. */
export const plainHtml = (tagName: string, attributes: Texts = {}, { captions }: PlainOptions = {}): string => {
  if (!TAG_NAME.test(tagName))
    throw new PlainError('tag', mustBe('tag', 'help-your-neighbor or help-your-neighbor-odds', tagName), tagName);
  // As in HTML, names have no case. As with the element's properties, a number or a list will do for text.
  const texts = Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name.toLowerCase(), toText(value)]),
  );
  const tag = readTag(tagName, texts);
  const refusal = tag.notices.find(isRefusal);
  if (refusal) throw new PlainError(refusal.attribute, refusal.message, refusal.value);
  return asFallback(toAscii(plainContent(tag, { lang: texts.lang, captions })));
};
