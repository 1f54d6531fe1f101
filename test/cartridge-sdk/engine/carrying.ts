import { Node2D, record, start } from '../../support/engine.ts';

export function carrying(components, options = {}) {
  const game = start();
  const carrier = new Node2D(options);
  for (const component of components) carrier.addComponent(component);
  return { ...game, carrier: game.root.addChild(carrier) };
}

/** The ticks, counted from 1, in which a signal fires. */
export function ticksOf(signal, tick, count) {
  const heard = record(signal);
  return Array.from({ length: count }, (_, i) => [tick(), ...heard.splice(0).map(() => i + 1)].slice(1)).flat();
}
