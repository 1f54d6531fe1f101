/** Bad usage or a bad file. The message names the place and the cure, and is shown without a stack. */
export class UserError extends Error {}

/** The cart has stopped, by its own fault. */
export class CartCrash extends Error {
  /** Where a replay of the run was kept. */
  replay: string | null = null;

  constructor(
    message: string,
    /** The author's `file:line:column`, innermost first. */
    readonly places: readonly string[] = [],
  ) {
    super(message);
  }
}

/** The cart put out bytes that break the contract, which no cart built on the SDK does. */
export class BadOutput extends CartCrash {}

/** The cart ran, and did not do what it should: a replay diverged, or tests or lint failed. */
export class RunFailure extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
