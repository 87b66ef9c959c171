import { html, type TemplateResult } from 'lit';
import { exactDealMethodFor, type DealOdds } from '../../engine/odds/deal-odds.js';
import { lengthsChart } from '../charts/lengths.js';
import { describeTable, headingView, methodView, type Subject } from './about.js';

export const lengthFigure = (subject: Subject, figures: DealOdds | undefined): TemplateResult =>
  html`${headingView(subject, subject.messages.charts.length, describeTable(subject, true))}
  ${lengthsChart(subject, { lengths: figures?.lengths, exact: !!exactDealMethodFor(subject.setup), blank: '…' })}
  ${methodView(subject, figures, false)}`;
