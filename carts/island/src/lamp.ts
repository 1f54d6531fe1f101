import { Color, Node2D, type Renderer } from 'rgame-console/sdk';
import { MAP } from './quest.ts';
import { ABOVE_TREES } from './style.ts';

const GLOW = new Color(255, 220, 130, 45);
const REACH = 420;
/** The lit lamp's tiles lie this many to the right of the dark one's. */
const LIT_TILES = 3;

/** The lighthouse, lit. */
export class Lamp extends Node2D {
  constructor() {
    const { x, y } = MAP.object('lamp');
    super({ x, y, z: ABOVE_TREES });
  }

  override onAdd(): void {
    const { x, y } = MAP.object('lighthouse');
    const layer = MAP.layer('Canopy');
    for (let i = 0; i < 6; i++) {
      const [column, row] = [MAP.columnAt(x) + (i % 3), MAP.rowAt(y) + Math.floor(i / 3)];
      layer.setTile(column, row, layer.getTile(column, row) + LIT_TILES);
    }
  }

  override onUpdate(dt: number): void {
    this.angle += dt * 0.6;
  }

  override onDraw(r: Renderer): void {
    r.blend('add');
    r.circle(0, 0, 14, GLOW);
    for (let side = -1; side <= 1; side += 2) {
      r.triangle(0, 0, side * REACH, -50, side * REACH, 50, GLOW);
      r.triangle(0, 0, side * REACH, -22, side * REACH, 22, GLOW);
    }
  }
}
