// Makes the manual's picture of the block in WordPress's editor.
import { startSite } from '../../test/support/site.js';
import { OFFLINE, enter, insertBlock, logIn, openEditor, sidebarOf } from '../../test/support/wordpress-editor.js';
import { installPlugin, startWordPress } from './start.js';

const wordpress = await startWordPress();
installPlugin(wordpress);
const site = await startSite('.', OFFLINE);
const page = await logIn(site, wordpress, 'author');
await page.setViewportSize({ width: 1100, height: 860 });
await openEditor(page, `${wordpress.url}/wp-admin/post-new.php`);
// Or the block's toolbar would cover the title.
await page.evaluate(`wp.data.dispatch('core/preferences').set('core/edit-post', 'fixedToolbar', true)`);
await page.getByRole('textbox', { name: 'Add title' }).fill('Our family game');
await insertBlock(page, 'dice', 'Help Your Neighbor');
await enter(sidebarOf(page).getByLabel('Players'), 'Mia, Leo, Noor');
await page.getByText('Mia rolls first').first().waitFor();
await page.screenshot({ path: 'docs/wordpress.png' });
await site.stop();
