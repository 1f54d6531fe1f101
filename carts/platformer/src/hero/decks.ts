import { Component, type Node2D } from 'rgame-console/sdk';

/** A floor that is not a tile. Its node's origin is the middle of its top. */
export interface Deck extends Node2D {
  readonly isSolid: boolean;
  /** How far it moved in this tick. */
  readonly movedX: number;
  readonly movedY: number;
  /** Called in each tick in which it is stood on. */
  bear?(): void;
}

/** Every deck of the stage. */
export class Decks extends Component {
  readonly all: Deck[] = [];
}
