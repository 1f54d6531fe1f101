import { MemoryPort, type Port } from '../../console/spec/index.ts';

/** PORT_GLOBAL, by its name, since for the firmware it is a parameter. */
declare const rgame: Port | undefined;

let port = typeof rgame === 'undefined' ? undefined : rgame;

/** The console's port, or in plain Node one that is connected to nothing. */
export function consolePort(): Port {
  return (port ??= new MemoryPort({ locale: 'en', assets: '{}', saves: [] }));
}

/** Connects the SDK to another port, for running it with no console. */
export function useConsolePort(replacement: Port): void {
  port = replacement;
}
