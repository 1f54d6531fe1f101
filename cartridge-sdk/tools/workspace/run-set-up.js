import { bootstrap } from './bootstrap.js';

await bootstrap(process.argv.slice(2));
