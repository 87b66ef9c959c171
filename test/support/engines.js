// One tab in any of the three engines, for the few whole-page tests that must run in all of them.
import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, ENGINE_NAMES, findEngine } from '../../scripts/browsers.js';
import { startWebKit } from './webkit.js';

export const ENGINES = process.env.ENGINES?.split(/[ ,]+/).filter(Boolean) ?? ENGINE_NAMES.filter(findEngine);

/** Gives `{ goto, title, close }`. */
export async function openTab(engine) {
  const executablePath = findEngine(engine);
  if (engine === 'webkit') return startWebKit(executablePath);
  const browser = await puppeteer.launch(
    engine === 'firefox' ? { browser: 'firefox', executablePath } : { executablePath, args: CHROMIUM_ARGS },
  );
  const page = await browser.newPage();
  return { goto: (url) => page.goto(url), title: () => page.title(), close: () => browser.close() };
}
