import { MemoryPort, type Port, PORT_GLOBAL } from '../../console/spec/index.ts';

let port: Port | undefined = Reflect.get(globalThis, PORT_GLOBAL);

/** The console's port, or in plain Node one that is connected to nothing. */
export function consolePort(): Port {
  return (port ??= new MemoryPort({ locale: 'en', assets: '{}', saves: [] }));
}

/** Connects the SDK to another port, for running it with no console. */
export function useConsolePort(replacement: Port): void {
  port = replacement;
}
