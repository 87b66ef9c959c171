import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../text/language.js';
import type { FigureText } from '../../text/odds/figure.js';
import type { LengthsHistogram } from '../../text/odds/lengths.js';
import { barTable } from '../charts/bars.js';
import { lengthsChart } from '../charts/histograms.js';
import { factsView, scroller } from '../charts/numbers.js';
import { paragraph } from '../shared/text.js';

/** A chart between its title and its method. */
export const figureView = ({ title, subtitle, method }: FigureText, chart: unknown): TemplateResult =>
  html`<figure class="figure chart" part="figure">
    <figcaption part="title">${paragraph(title, 'strong')} ${paragraph(subtitle, 'muted')}</figcaption>
    ${chart} ${method ? paragraph(method, 'method muted') : nothing}
  </figure>`;

export const winsFigure = (figure: FigureText): TemplateResult =>
  figureView(figure, [
    scroller(figure.title, barTable(figure)),
    figure.facts?.length ? factsView(figure.facts) : nothing,
  ]);

export const lengthFigure = (language: Language, figure: FigureText & LengthsHistogram): TemplateResult =>
  figureView(figure, lengthsChart(language, figure));
