import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  worker: { format: 'es' },
  build: {
    license: { fileName: 'licences.txt' },
    // The benchmark finds the page's own race module through the manifest, and calls it.
    manifest: true,
    rolldownOptions: {
      input: { index: 'index.html', race: 'www/engine/race.js' },
      preserveEntrySignatures: 'allow-extension',
    },
  },
});
