// The contract between a cart and a console. Read limits.ts, then port.ts, then follow the bytes.
export * from './cart-format.ts';
export * from './display-list.ts';
export * from './input-ids.ts';
export * from './input-snapshot.ts';
export * from './layer-memory.ts';
export * from './limits.ts';
export * from './locale-names.ts';
export * from './memory-port.ts';
export * from './port.ts';
export * from './random-stream.ts';
export * from './saves.ts';
export * from './tick-output.ts';
export * from './tile-layers.ts';
export * from './tint.ts';
export * from './voices.ts';
