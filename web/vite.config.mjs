import { defineConfig } from 'vite';

export default defineConfig({
  base: '/app/',
  build: { outDir: '../dist/web', emptyOutDir: true },
  // `npx vite web` reloads on each edit, against a server that `npm start` runs.
  server: { proxy: { '^/(?!app)': 'http://127.0.0.1:3000' } },
});
