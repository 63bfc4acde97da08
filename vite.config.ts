import fs from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// Left alone these are dozens of files of a few hundred bytes, and a slow network charges for each.
const basics = [
  /lucide-react/,
  /shared\/\w+\/urls\.ts$/,
  /widgets\/ui\/(choices|dialog|dropdown|field|html|surfaces|use-focus|use-opened)\./,
  /widgets\/runtime\/(define-widget|drafts|on-demand|use-address)\./,
  /widgets\/account\/(account-actions|use-sign-out)\./,
  /widgets\/access\/(clock|claim-button)\./,
];

const client: UserConfig = {
  plugins: [react(), precompress()],
  server: { watch: { ignored: ['**/data/**'] } },
  build: {
    outDir: 'dist/client',
    manifest: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: ['widgets/main.ts', 'templates/styles/site.css'],
      // What every page needs travels as two files, and the libraries stay cached from release to release.
      output: {
        codeSplitting: {
          groups: [
            { name: 'libraries', test: /node_modules/, tags: ['$initial'] },
            { name: 'runtime', test: /\.tsx?$/, tags: ['$initial'] },
            { name: 'basics', test: (file) => basics.some((pattern) => pattern.test(file)) },
            { name: 'questions', test: /widgets\/questions\/(question|registry|given-answer)\.tsx?$/ },
            { name: 'runs', test: /widgets\/learning\/(runs\/|tools\/tools|activities\/activity)/ },
          ],
        },
      },
    },
  },
};

const server: UserConfig = {
  publicDir: false,
  // React is bundled in its production form, so the demo is as quick as a real site whatever NODE_ENV says.
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: [...Object.keys(manifest.devDependencies), 'scheduler'] },
  build: {
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      input: 'server/cli/fernpath.ts',
      // The icons are marked "use client", which means nothing outside React Server Components.
      onLog: (level, entry, report) =>
        entry.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, entry),
      output: {
        chunkFileNames: '[name]-[hash].js',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));

function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle) {
      const texts = Object.keys(bundle).filter((file) => /\.(js|css|svg)$/.test(file));
      await Promise.all(texts.map((file) => writeCompressed(path.join(dir, file))));
    },
  };
}

async function writeCompressed(file: string): Promise<void> {
  const content = await fs.readFile(file);
  await fs.writeFile(`${file}.br`, await promisify(zlib.brotliCompress)(content));
  await fs.writeFile(`${file}.gz`, await promisify(zlib.gzip)(content, { level: 9 }));
}
