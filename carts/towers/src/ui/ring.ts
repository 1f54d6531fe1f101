import type { Color, Renderer } from 'rgame-console/sdk';

const SIDES = 36;
const XS = Float64Array.from({ length: SIDES + 1 }, (_, i) => Math.cos((2 * Math.PI * i) / SIDES));
const YS = Float64Array.from({ length: SIDES + 1 }, (_, i) => Math.sin((2 * Math.PI * i) / SIDES));

/** A faint disc with a firm edge, about the origin. */
// hot-path
export function drawRing(r: Renderer, radius: number, color: Color): void {
  r.push();
  r.fade(0.14);
  r.circle(0, 0, radius, color);
  r.pop();
  for (let i = 0; i < SIDES; i++) r.line(XS[i] * radius, YS[i] * radius, XS[i + 1] * radius, YS[i + 1] * radius, color);
}
