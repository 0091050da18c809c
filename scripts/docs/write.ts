// Rewrites the generated parts of the manual: `npm run docs`.
import { writeFileSync } from 'node:fs';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { gallery } from './gallery';
import { currentPages } from './pages';

const assets = 'dist';
writeFileSync(
  'docs/images/gallery.svg',
  gallery(new Compute(createWorkspace(assets), { assets, threads: 1 })),
);
void currentPages().then((pages) => pages.forEach((text, path) => writeFileSync(path, text)));
