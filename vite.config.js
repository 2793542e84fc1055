import { defineConfig } from 'vite';
import { fontLicences } from './scripts/vite/font-licences.js';
import { offline } from './scripts/vite/offline.js';

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  publicDir: 'www/public',
  plugins: [fontLicences, offline],
  worker: { format: 'es' },
  build: {
    // The oldest browsers that can start it. `docs/page.md` says which show it rightly.
    target: ['chrome111', 'firefox121', 'safari16.4'],
    license: { fileName: 'licences.txt' },
    // The benchmark finds the page's own timing code through the manifest, and calls it.
    manifest: true,
    rolldownOptions: {
      input: { index: 'index.html', bench: 'benches/entry.js' },
      preserveEntrySignatures: 'allow-extension',
    },
  },
});
