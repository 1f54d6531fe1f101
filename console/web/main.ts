// The page's script. The export puts the cart and the firmware into the page beside it.
import { readCart } from '../machine/cart-file.ts';
import { messageOf } from '../machine/errors.ts';
import type { FirmwarePort } from '../spec/index.ts';
import { WebConsole } from './web-console.ts';

/** The firmware's code, which is a script of its own since the page allows no `eval`. */
declare function rgameFirmware(port: FirmwarePort): void;

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function takeBytes(id: string): Uint8Array {
  const text = atob(element(id).textContent ?? '');
  element(id).remove();
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function main(): Promise<void> {
  const [cart, firmware] = [readCart(takeBytes('cart')), readCart(takeBytes('firmware'))];
  const page = { area: element('area'), screen: element('screen'), pad: element('pad') };
  const machine = new WebConsole(
    cart,
    { cart: firmware, run: rgameFirmware },
    page,
    new URLSearchParams(location.search),
  );
  Object.assign(globalThis, {
    rgameConsole: {
      exportReplay: () => machine.exportReplay(),
      hashReplay: (bytes: ArrayLike<number>) => machine.hashReplay(Uint8Array.from(bytes)),
      get renderer(): string {
        return machine.screen.path;
      },
    },
  });
  // In a frame, keys come only once the page has the focus.
  addEventListener('pointerdown', () => focus());
  await machine.run();
}

main().catch((error) => {
  element('area').textContent = `This game cannot be played: ${messageOf(error)}`;
  throw error;
});
