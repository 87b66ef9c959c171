import { rmSync } from 'node:fs';

for (const folder of ['dist', 'demo/dist', 'demo/downloads']) rmSync(folder, { recursive: true, force: true });
