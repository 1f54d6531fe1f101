import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/index.ts';

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where the screen goes in a window: centred, at the largest whole scale that fits. A smaller window shrinks it. */
export function letterbox(windowWidth: number, windowHeight: number): Rectangle {
  const fit = Math.min(windowWidth / SCREEN_WIDTH, windowHeight / SCREEN_HEIGHT);
  const scale = fit >= 1 ? Math.floor(fit) : fit;
  const width = Math.max(1, Math.round(SCREEN_WIDTH * scale));
  const height = Math.max(1, Math.round(SCREEN_HEIGHT * scale));
  return { x: Math.max(0, windowWidth - width) >> 1, y: Math.max(0, windowHeight - height) >> 1, width, height };
}
