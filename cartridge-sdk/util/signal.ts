export type Listener<Args extends unknown[]> = (...args: Args) => void;

/** A signal carries up to three values, which lets `emit` pass them on without making an array. */
type Payload = [unknown?, unknown?, unknown?];

interface Connection {
  readonly listener: (a: unknown, b: unknown, c: unknown) => void;
  readonly isOnce: boolean;
  isLive: boolean;
}

const NO_CONNECTIONS: readonly Connection[] = [];

/** Tells its listeners that something happened: `new Signal<[points: number]>()`. */
export class Signal<Args extends Payload = []> {
  /** Replaced on each change, so that a listener may connect and disconnect during `emit`. */
  private connections = NO_CONNECTIONS;

  get hasListeners(): boolean {
    return this.connections.length > 0;
  }

  /** Answers a function that disconnects the listener again. */
  connect(listener: Listener<Args>): () => void {
    return this.add(listener, false);
  }

  /** Like `connect`, for the next emit only. */
  once(listener: Listener<Args>): () => void {
    return this.add(listener, true);
  }

  disconnect(listener: Listener<Args>): void {
    for (const connection of this.connections)
      if (connection.listener === (listener as unknown)) this.remove(connection);
  }

  /** Calls the listeners in the order in which they connected. */
  emit(...args: Args): void;
  emit(a?: unknown, b?: unknown, c?: unknown): void {
    const { connections } = this;
    for (let i = 0; i < connections.length; i++) {
      const connection = connections[i];
      if (!connection.isLive) continue;
      if (connection.isOnce) this.remove(connection);
      const { listener } = connection;
      listener(a, b, c);
    }
  }

  private add(listener: Listener<Args>, isOnce: boolean): () => void {
    if (typeof listener !== 'function') throw new TypeError(`a listener must be a function, got ${String(listener)}`);
    const connection = { listener: listener as unknown as Connection['listener'], isOnce, isLive: true };
    this.connections = [...this.connections, connection];
    return () => this.remove(connection);
  }

  private remove(connection: Connection): void {
    connection.isLive = false;
    this.connections = this.connections.filter((other) => other !== connection);
  }
}
