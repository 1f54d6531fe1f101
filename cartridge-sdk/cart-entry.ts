// The SDK as the bundler puts it into a cart.
export { startCart } from './engine/game.ts';
export * from './index.ts';
