export type Point = readonly [x: number, y: number];

/** Where things are in a garden. Its picture in assets/gardens shows the same roads and plots. */
export interface Layout {
  /** Each ends at the jar. */
  readonly roads: readonly (readonly Point[])[];
  readonly flight: readonly Point[];
  readonly plots: readonly Point[];
}

/** Cuts each corner into a curve, so that bugs turn gradually. */
function rounded(corners: readonly Point[], radius: number): Point[] {
  return corners.flatMap((corner, i): Point[] => {
    if (i === 0 || i === corners.length - 1) return [corner];
    const [from, to] = [toward(corner, corners[i - 1], radius), toward(corner, corners[i + 1], radius)];
    return Array.from({ length: 7 }, (_, step) =>
      mix(mix(from, corner, step / 6), mix(corner, to, step / 6), step / 6),
    );
  });
}

function toward(from: Point, to: Point, distance: number): Point {
  return mix(from, to, Math.min(0.5, distance / Math.hypot(to[0] - from[0], to[1] - from[1])));
}

function mix(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Reads 'x,y x,y …'. */
function points(list: string): Point[] {
  return list.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    return [x, y];
  });
}

function road(corners: string): Point[] {
  return rounded(points(corners), 36);
}

function flight(corners: string): Point[] {
  return rounded(points(corners), 100);
}

export const MEADOW: Layout = {
  roads: [road('-20,100 130,100 130,255 270,255 270,90 410,90 410,262 520,262 520,165 598,165')],
  flight: flight('-20,140 190,190 390,150 500,195 598,165'),
  plots: points('174,212 84,146 84,226 200,146 226,212 522,120 314,136 366,136 340,214 465,220 465,140 566,220'),
};

export const POND: Layout = {
  roads: [road('-20,275 200,275 200,85 80,85 80,182 340,182 340,282 480,282 480,100 598,100')],
  flight: flight('-20,220 200,225 330,130 470,190 598,100'),
  plots: points('140,136 140,232 62,232 246,138 246,230 296,230 310,138 384,238 436,238 420,168 526,148 526,230'),
};

export const MOONLIT: Layout = {
  roads: [
    road('-20,88 230,88 230,182 360,182 360,85 480,85 480,275 598,275'),
    road('-20,280 230,280 230,182 360,182 360,85 480,85 480,275 598,275'),
  ],
  flight: flight('-20,185 240,185 400,150 500,190 598,275'),
  plots: points(
    '184,146 184,226 108,134 108,234 272,136 276,228 320,136 346,228 420,132 424,200 430,270 526,140 526,228',
  ),
};
