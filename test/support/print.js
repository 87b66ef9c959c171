import { execFileSync } from 'node:child_process';

/** The words that come out of a printer, with single spaces. It needs Debian's `poppler-utils`. */
export const printedText = async (page) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: await page.pdf(), encoding: 'utf8' }).replace(/\s+/g, ' ');
