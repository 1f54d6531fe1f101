// The worker in which a cart runs. Its global object becomes the cart's realm: the few things that this file needs are
// taken first, and all that the browser put there is removed before any of the cart's code is read.
import type { Fault } from '../machine/cart-runner.ts';
import { OutputBatch, type OutputMemory } from '../machine/output-batch.ts';
import { boot, type RealmControls } from '../machine/realm/boot.ts';
import { explain } from '../machine/realm/explain.ts';
import { withoutImports } from '../machine/without-imports.ts';
import { CartFiles, Section } from '../spec/index.ts';
import type { ToWorker, WorkerLaunch } from './worker-protocol.ts';

declare function importScripts(url: string): void;

const post: (message: Uint8Array | Fault) => void = postMessage.bind(globalThis);
const runScript = importScripts.bind(globalThis);
const batch = new OutputBatch();
let realm: (OutputMemory & { readonly controls: RealmControls; readonly input: Uint8Array }) | null = null;
let owesOutput = false;
let hasFailed = false;

function fail(thrown: unknown): void {
  if (hasFailed) return;
  hasFailed = true;
  const log = realm ? Array.from(realm.sections[Section.Log].subarray(0, realm.header[Section.Log])) : [];
  post({ ...(realm ? explain(realm.controls, thrown) : { message: String(thrown), stack: '' }), log });
}

function start({ options, code, layers }: WorkerLaunch): void {
  const text = `'use strict';${withoutImports(code)}\n//# sourceURL=${CartFiles.code}`;
  const url = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  // Much of a worker's interface, such as fetch, lies on the prototypes of its global object.
  for (
    let above = Object.getPrototypeOf(globalThis);
    above !== Object.prototype;
    above = Object.getPrototypeOf(above)
  ) {
    for (const key of Reflect.ownKeys(above)) Reflect.deleteProperty(above, key);
  }
  const controls = boot(options);
  layers.forEach((bytes, layer) => new Uint8Array(controls.layers[layer]).set(bytes));
  realm = {
    controls,
    input: new Uint8Array(controls.input),
    header: new Int32Array(controls.header),
    sections: controls.sections.map((buffer) => new Int32Array(buffer)),
    offerRecord: new Int32Array(controls.offerRecord),
  };
  runScript(url);
}

function guarded(work: (message: ToWorker) => void): (event: MessageEvent) => void {
  return ({ data }) => {
    try {
      if (!hasFailed) work(data);
    } catch (thrown) {
      fail(thrown);
    }
  };
}

addEventListener(
  'message',
  guarded((message) => {
    owesOutput = typeof message !== 'string';
    if (realm === null) return start(message as WorkerLaunch);
    if (typeof message === 'string') return realm.controls.prefer(message);
    realm.input.set(message as Uint8Array);
    realm.controls.tick();
  }),
);

// The browser runs the promise jobs that one listener leaves before it calls the next.
addEventListener(
  'message',
  guarded(() => {
    if (!owesOutput || realm === null) return;
    realm.controls.endTick();
    batch.add(realm);
    // A view would be sent with the whole of its buffer.
    post(batch.take().slice());
  }),
);

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  fail(event.reason);
});
