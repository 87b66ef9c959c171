// Stands in for a browser's tabs. Each is a frame with its own copy of the element, and they share one `localStorage`.
import { fixture } from '@open-wc/testing';
import { nextEvent } from './table.js';

/** `tab.table` is the table of its latest load, and `prepare` is given each new window. */
export async function openTab(attributes, prepare) {
  const frame = await fixture('<iframe width="800" height="700"></iframe>');
  let loads = 0;
  const tab = {
    async reload(fragment = '') {
      // Its query makes no new page for a table, but does for the browser.
      frame.src = `/test/support/tab.html?load=${++loads}${fragment}`;
      await nextEvent(frame, 'load');
      prepare?.(frame.contentWindow);
      frame.contentDocument.body.innerHTML = `<help-your-neighbor ${attributes}></help-your-neighbor>`;
      tab.table = frame.contentDocument.body.firstChild;
      await tab.table.updateComplete;
    },
  };
  await tab.reload();
  return tab;
}
