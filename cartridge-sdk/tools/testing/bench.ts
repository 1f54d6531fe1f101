import { readFileSync } from 'node:fs';
import type vm from 'node:vm';
import type { Cart } from '../../../console/machine/cart-file.ts';
import { CartRunner, type StartOptions } from '../../../console/machine/cart-runner.ts';
import { OutputBatch } from '../../../console/machine/output-batch.ts';
import { VmRealm } from '../../../console/machine/process/vm-realm.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { Input, type Preferences, Section } from '../../../console/spec/index.ts';
import type * as CartSdk from '../../cart-entry.ts';
import { MODULES_GLOBAL } from './protocol.ts';

export type Sdk = typeof CartSdk;

const batch = new OutputBatch();
const scripts = new WeakMap<Cart, vm.Script>();
let bootScript: string | undefined;

/** A real cart realm in this thread, so that a test can reach into it. Everything asked of it is done on return. */
export class Bench extends CartRunner {
  /** Makes the game, as the cart's start-up. */
  begin: () => void = () => {};
  private readonly realm: VmRealm;
  private readonly modules: Record<string, () => Record<string, unknown>>;

  constructor(
    readonly cart: Cart,
    readonly options: StartOptions,
  ) {
    super();
    bootScript ??= readFileSync(builtFile('realm-boot.js'), 'utf8');
    const layers = cart.tiles.layers.map(({ bytes }) => bytes);
    const sizes = layers.map(({ length }) => length);
    this.realm = new VmRealm({ bootScript, options: { ...options, assets: cart.assets, layers: sizes } });
    layers.forEach((bytes, i) => this.realm.layers[i].set(bytes));
    if (!scripts.has(cart)) scripts.set(cart, VmRealm.compile(cart.code));
    this.realm.start(scripts.get(cart) as vm.Script);
    this.modules = Reflect.get(this.realm.context, MODULES_GLOBAL);
  }

  get sdk(): Sdk {
    return this.module('rgame-console/sdk') as Sdk;
  }

  /** Runs it first, if nothing has. */
  module(name: string): Record<string, unknown> {
    return this.modules[name]();
  }

  /** Throws what stopped the cart, if anything has. */
  check(): void {
    if (this.failure) throw this.failure;
  }

  prefer(preferences: Preferences): void {
    this.realm.prefer(JSON.stringify(preferences));
  }

  protected launch(): void {
    try {
      this.begin();
      this.realm.finishTick();
    } catch (thrown) {
      this.fail(thrown);
    }
    this.collect();
  }

  protected send(snapshots: Uint8Array): void {
    for (let at = 0; at < snapshots.length && !this.failure; at += Input.Bytes) {
      this.realm.input.set(snapshots.length === Input.Bytes ? snapshots : snapshots.subarray(at, at + Input.Bytes));
      try {
        this.realm.tick();
      } catch (thrown) {
        this.fail(thrown);
      }
      this.collect();
    }
  }

  protected watch(): void {}

  protected async kill(): Promise<void> {}

  private collect(): void {
    if (this.failure) return;
    batch.add(this.realm);
    this.hear(batch.take());
  }

  private fail(thrown: unknown): void {
    const { header, sections } = this.realm;
    // The test's own callbacks, such as a listener that asserts, throw the test's own errors.
    const cause =
      thrown instanceof Error ? { message: String(thrown), stack: thrown.stack ?? '' } : this.realm.explain(thrown);
    this.crash({ ...cause, log: Array.from(sections[Section.Log].subarray(0, header[Section.Log])) });
  }
}
