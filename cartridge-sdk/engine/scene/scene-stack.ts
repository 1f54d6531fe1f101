import { Color } from '../../util/color.ts';
import { checkKeys, notNegative } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { TIME_SLACK } from '../../util/time.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { SCENE_DEPTH, Z } from '../drawing/z-bands.ts';
import { Component } from './component.ts';
import { Node2D } from './node2d.ts';

export interface SceneChangeOptions {
  /** Seconds to fade out and back in. The change happens half way, and the old scene is paused until then. */
  readonly fade?: number;
  /** What it fades to; black when left out. */
  readonly color?: Color;
  /** True stops the scenes below from being drawn, when the new one fills the screen. */
  readonly opaque?: boolean;
}

/** Pauses, hides and raises a scene without touching the scene's own settings. */
class Holder extends Node2D {
  constructor(
    readonly held: Node2D,
    readonly isOpaque: boolean,
  ) {
    super();
  }
}

/** The scenes of a game. Only the top one gets control and update; those below it still draw, behind it. */
export class SceneStack extends Component {
  /** After each change, with the scene that is now on top. */
  readonly onChange: Signal<[scene: Node2D | null]> = new Signal();
  private holders: Holder[] = [];
  private pendingChange: (() => void) | null = null;
  private halfFade = 0;
  private darkness = 0;
  private fadeColor = Color.BLACK;

  get current(): Node2D | null {
    return this.holders.at(-1)?.held ?? null;
  }

  get size(): number {
    return this.holders.length;
  }

  get isFading(): boolean {
    return this.pendingChange !== null || this.darkness > 0;
  }

  push<T extends Node2D>(scene: T, options: SceneChangeOptions = {}): T {
    this.change(options, () => this.add(scene, options));
    return scene;
  }

  /** Does nothing when the stack is empty. */
  pop(options: SceneChangeOptions = {}): void {
    this.change(options, () => this.removeTop());
  }

  /** Puts a scene in the place of the top one, or on an empty stack. */
  replace<T extends Node2D>(scene: T, options: SceneChangeOptions = {}): T {
    this.change(options, () => {
      this.removeTop();
      this.add(scene, options);
    });
    return scene;
  }

  /** Takes every scene off, from the top down, and puts this one in their place. */
  replaceAll<T extends Node2D>(scene: T, options: SceneChangeOptions = {}): T {
    this.change(options, () => {
      while (this.size > 0) this.removeTop();
      this.add(scene, options);
    });
    return scene;
  }

  override onUpdate(dt: number): void {
    if (!this.isFading) return;
    const step = (this.pendingChange ? dt : -dt) / this.halfFade;
    this.darkness = this.darkness + step < TIME_SLACK ? 0 : Math.min(1, this.darkness + step);
    if (this.darkness + TIME_SLACK >= 1) this.finishChange();
  }

  override onDraw(r: Renderer): void {
    if (this.darkness === 0) return;
    r.push();
    r.fade(this.darkness);
    r.rect(0, 0, r.width, r.height, this.fadeColor, Z.FADE + (this.holders.at(-1)?.z ?? 0));
    r.pop();
  }

  private change(options: SceneChangeOptions, apply: () => void): void {
    checkKeys('a scene change', options, ['fade', 'color', 'opaque']);
    const fade = notNegative('fade', options.fade ?? 0);
    // Changes keep their order: one that is still fading out happens now.
    this.finishChange();
    this.pendingChange = apply;
    if (fade === 0) return this.finishChange();
    this.halfFade = fade / 2;
    this.fadeColor = options.color ?? Color.BLACK;
    this.arrange();
  }

  private finishChange(): void {
    const apply = this.pendingChange;
    if (apply === null) return;
    this.pendingChange = null;
    apply();
    this.arrange();
    this.onChange.emit(this.current);
  }

  private add(scene: Node2D, { opaque = false }: SceneChangeOptions): void {
    const holder = new Holder(scene, opaque);
    holder.addChild(scene).isScene = true;
    // A scene that frees itself leaves the stack too.
    scene.branch.onUnlinked = (): void => this.forget(holder);
    this.holders.push(holder);
    this.node.addChild(holder);
  }

  private removeTop(): void {
    const holder = this.holders.at(-1);
    holder?.removeChild(holder.held);
  }

  private forget(holder: Holder): void {
    holder.held.branch.onUnlinked = null;
    this.holders = this.holders.filter((other) => other !== holder);
    holder.parent?.removeChild(holder);
    this.arrange();
  }

  private arrange(): void {
    const lowestShown = Math.max(
      0,
      this.holders.findLastIndex(({ isOpaque }) => isOpaque),
    );
    this.holders.forEach((holder, i) => {
      holder.paused = i < this.holders.length - 1 || this.pendingChange !== null;
      holder.visible = i >= lowestShown;
      holder.z = (i - lowestShown) * SCENE_DEPTH;
    });
  }
}
