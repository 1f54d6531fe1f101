// The pipes between the console and the cart's process, in little-endian 32-bit words.
//
//   to the cart      three texts (this program, the Launch as JSON, and the cart's code), each as its length in bytes
//                    and then UTF-8; the bytes of each tile layer; after that, one input snapshot for each tick to run.
//                    A snapshot whose PREFERENCES_WORD is not zero is no tick: that many bytes of JSON follow it.
//   to the console   a tick output for start-up and for each tick; a Fault goes to standard error
import { type BootOptions, Input } from '../../spec/index.ts';

export const PREFERENCES_WORD: number = Input.Words - 1;

export interface Launch {
  /** The bundled text of realm/boot.ts. */
  readonly bootScript: string;
  readonly options: BootOptions;
  /** A tick may then take as long as somebody looks at it. */
  readonly isInspected?: boolean;
}

/** Starts the line of standard error that holds a Fault. */
export const FAULT_MARK = 'cart fault: ';

/** The global through which the bundled boot script hands over its exports. */
export const BOOT_GLOBAL = 'realmBoot';
