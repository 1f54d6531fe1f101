// Between the test command and the threads that run the tests.
import type { Manifest } from '../../../console/spec/index.ts';
import type { BundledCode } from '../bundler/code.ts';

/** The global through which a realm hands over the SDK and the cart's modules. */
export const MODULES_GLOBAL = 'rgameModules';
/** How a bundled test asks for what it imports, and what a stack calls it. */
export const IMPORT_FUNCTION = 'rgameImport';
export const TEST_SCRIPT = 'test.js';

/** A project, ready to be tested. */
export interface Subject {
  readonly root: string;
  readonly locale: string;
  readonly manifest: Manifest;
  /** With the code of `bundleModules` in place of the cart's own. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export interface Job {
  /** From the project's folder. */
  readonly file: string;
  /** Null for a replay. */
  readonly code: BundledCode | null;
  /** Tests before this one have been dealt with. */
  readonly first: number;
  /** A test runs when its name has one of these; with none, every test does. */
  readonly words: readonly string[];
  readonly update: boolean;
}

export interface Failure {
  readonly message: string;
  /** The author's `file:line:column`, innermost first. */
  readonly places: readonly string[];
}

export interface Outcome {
  readonly file: string;
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly seconds: number;
  readonly failure?: Failure | undefined;
  /** What the test and the game logged. */
  readonly log: readonly string[];
  /** Files that were written. */
  readonly notes: readonly string[];
}

export type Progress =
  | { readonly type: 'started'; readonly index: number; readonly name: string; readonly places: readonly string[] }
  | { readonly type: 'ended'; readonly outcome: Outcome }
  | { readonly type: 'done' };
