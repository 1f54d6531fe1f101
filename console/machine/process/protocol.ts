// The pipes between the console and the cart's process, in little-endian 32-bit words.
//
//   to the cart      three texts (this program, the Launch as JSON, and the cart's code), each as its length in bytes
//                    and then UTF-8; the bytes of each tile layer; after that, one input snapshot for each tick to run
//   to the console   a tick output for start-up and for each tick; a Fault goes to standard error
import type { BootOptions } from '../../spec/index.ts';

export interface Launch {
  /** The bundled text of realm/boot.ts. */
  readonly bootScript: string;
  readonly options: BootOptions;
}

export interface Fault {
  readonly message: string;
  readonly stack: string;
  /** What the cart logged in the tick that it did not finish, as that section's words. */
  readonly log: readonly number[];
}

/** Starts the line of standard error that holds a Fault. */
export const FAULT_MARK = 'cart fault: ';

/** The global through which the bundled boot script hands over its exports. */
export const BOOT_GLOBAL = 'realmBoot';
