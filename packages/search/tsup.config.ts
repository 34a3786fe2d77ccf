import { defineConfig } from 'tsup';

export default defineConfig({
  // The client and the service both find `worker.js` beside themselves, or beside the chunk that they share.
  entry: {
    index: 'src/index.ts',
    client: 'src/client/index.ts',
    worker: 'src/client/worker.ts',
    react: 'src/react/index.ts',
    plugin: 'src/plugin/index.ts',
    service: 'src/plugin/service.ts',
  },
  format: 'esm',
  target: 'es2023',
  dts: {
    entry: {
      index: 'src/index.ts',
      client: 'src/client/index.ts',
      react: 'src/react/index.ts',
      plugin: 'src/plugin/index.ts',
    },
  },
  clean: true,
});
