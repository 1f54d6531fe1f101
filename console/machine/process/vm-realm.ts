import vm from 'node:vm';
import { CartFiles } from '../../spec/index.ts';
import type { boot, RealmControls } from '../realm/boot.ts';
import { explain } from '../realm/explain.ts';
import { withoutImports } from '../without-imports.ts';
import { BOOT_GLOBAL, type Launch } from './protocol.ts';

/** With errors "displayed", Node would read properties of whatever the cart throws. */
const RUN_OPTIONS = { displayErrors: false };
const NOTHING = new vm.Script('');

/**
 * A bare realm with a cart in it. What the cart throws is only ever handed back to the realm, never read here.
 * On its own this is no boundary; cart-process.ts adds the rest.
 */
export class VmRealm {
  readonly input: Uint8Array;
  readonly header: Int32Array;
  readonly sections: readonly Int32Array[];
  readonly offerRecord: Int32Array;
  readonly layers: readonly Uint8Array[];
  readonly context: vm.Context;
  private readonly controls: RealmControls;

  constructor({ bootScript, options }: Launch) {
    // An ordinary context routes every global through the host, which is far slower.
    this.context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
      codeGeneration: { strings: false, wasm: false },
      microtaskMode: 'afterEvaluate',
    });
    const source = `(() => { 'use strict'; ${bootScript}\nreturn ${BOOT_GLOBAL}.boot; })()`;
    const bootRealm: typeof boot = vm.runInContext(source, this.context, { filename: 'console' });
    this.controls = bootRealm(JSON.stringify(options));
    this.input = new Uint8Array(this.controls.input);
    this.header = new Int32Array(this.controls.header);
    this.sections = Array.from(this.controls.sections, (buffer) => new Int32Array(buffer));
    this.offerRecord = new Int32Array(this.controls.offerRecord);
    this.layers = Array.from(this.controls.layers, (buffer) => new Uint8Array(buffer));
  }

  /** Throws the host's own SyntaxError, so it is apart from `start`. */
  static compile(code: string): vm.Script {
    return new vm.Script(`'use strict';${withoutImports(code)}`, { filename: CartFiles.code });
  }

  start(script: vm.Script): void {
    script.runInContext(this.context, RUN_OPTIONS);
    this.controls.endTick();
  }

  prefer(json: string): void {
    this.controls.prefer(json);
  }

  tick(): void {
    this.controls.tick();
    this.finishTick();
  }

  finishTick(): void {
    // Evaluating anything runs the promise jobs that the tick left.
    NOTHING.runInContext(this.context, RUN_OPTIONS);
    this.controls.endTick();
  }

  explain(thrown: unknown): { message: string; stack: string } {
    return explain(this.controls, thrown);
  }
}
