const EMULATORS = /llvmpipe|lavapipe|softpipe|swiftshader|basic.render|warp/i;

/** Whether an adapter is really the processor, and so slower than the software renderer. */
export function isEmulated({ vendor, architecture, device, description, isFallbackAdapter }: GPUAdapterInfo): boolean {
  return isFallbackAdapter || EMULATORS.test([vendor, architecture, device, description].join());
}
