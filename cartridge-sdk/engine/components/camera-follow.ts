import { checkKeys } from '../../util/options.ts';
import { Component } from '../scene/component.ts';
import type { Camera, FollowOptions } from '../views/camera.ts';
import { View } from '../views/view.ts';

export interface CameraFollowOptions extends FollowOptions {
  /** When left out, the camera of the node's seat in the view above it. */
  readonly camera?: Camera;
}

/** Makes a camera follow its node while the node is in the tree. */
export class CameraFollow extends Component {
  /** Null outside the tree. */
  camera: Camera | null = null;

  constructor(private readonly options: CameraFollowOptions = {}) {
    super();
    checkKeys('CameraFollow', options, ['camera', 'smoothing', 'offsetX', 'offsetY']);
  }

  override onAttach(): void {
    this.camera = this.options.camera ?? View.above(this.node).cameraFor(this.node.seat);
    this.camera.follow(this.node, this.options);
  }

  override onDetach(): void {
    if (this.camera?.target === this.node) this.camera.follow(null);
    this.camera = null;
  }
}
