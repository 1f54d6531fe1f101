import type { Color, Renderer } from 'rgame-console/sdk';

/** A faint disc with a firm edge, about the origin. */
// hot-path
export function drawRing(r: Renderer, radius: number, color: Color): void {
  r.push();
  r.fade(0.14);
  r.circle(0, 0, radius, color);
  r.pop();
  r.ring(0, 0, radius, color);
}
