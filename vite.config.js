import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  worker: { format: 'es' },
  build: { license: { fileName: 'licences.txt' } },
});
