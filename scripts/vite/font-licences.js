import { readFileSync } from 'node:fs';

const FONTS = ['@fontsource-variable/figtree', '@fontsource/ibm-plex-mono'];

/**
 * Vite gathers the licences of scripts only, and the fonts' must travel with them too.
 * @type {import('vite').Plugin}
 */
export const fontLicences = {
  name: 'font-licences',
  generateBundle() {
    const texts = FONTS.map((font) => readFileSync(`node_modules/${font}/LICENSE`, 'utf8'));
    this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: texts.join('\n\n') });
  },
};
