// Firefox, for the few whole-page tests of what only it does.
import puppeteer from 'puppeteer-core';
import { findEngine } from '../../scripts/browsers.js';

const executablePath = findEngine('firefox');

/** Options for a test that needs Firefox. */
export const NEEDS_FIREFOX = { skip: !executablePath && 'Firefox is not installed' };

/** Opens an address in a Firefox that closes with the test. */
export async function visitInFirefox(test, url) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  test.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}
