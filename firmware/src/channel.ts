// The firmware's end of the system channel. This is all that sets it apart from any other cart.
import type { FirmwarePort, SystemEvent, SystemRequest } from '../../console/spec/system-channel.ts';

export type * from '../../console/spec/system-channel.ts';
export type { Control, Rebindings } from '../../console/spec/preferences.ts';

export type EventOf<Type extends SystemEvent['type']> = SystemEvent & { readonly type: Type };

declare const rgame: FirmwarePort;

export function request(message: SystemRequest): void {
  rgame.system.request(JSON.stringify(message));
}

export function nextEvent(): SystemEvent | null {
  const json = rgame.system.events.shift();
  return json === undefined ? null : JSON.parse(json);
}
