import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

const FONTS = ['@fontsource-variable/figtree', '@fontsource/ibm-plex-mono'];

/**
 * Vite gathers the licences of scripts only, and the fonts' must travel with them too.
 * @type {import('vite').Plugin}
 */
const fontLicences = {
  name: 'font-licences',
  generateBundle() {
    const texts = FONTS.map((font) => readFileSync(`node_modules/${font}/LICENSE`, 'utf8'));
    this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: texts.join('\n\n') });
  },
};

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  plugins: [fontLicences],
  worker: { format: 'es' },
  build: {
    license: { fileName: 'licences.txt' },
    // The benchmark finds the page's own race module through the manifest, and calls it.
    manifest: true,
    rolldownOptions: {
      input: { index: 'index.html', race: 'www/engine/quiz/race.js' },
      preserveEntrySignatures: 'allow-extension',
    },
  },
});
