// Between the page and the cart's worker. The worker answers with an output's bytes, or with a Fault.

export interface WorkerLaunch {
  /** BootOptions, as JSON. */
  readonly options: string;
  readonly code: string;
  readonly layers: readonly Uint8Array[];
}

/** The launch; then a snapshot for each tick, or Preferences as JSON. */
export type ToWorker = WorkerLaunch | Uint8Array | string;
