/** Sixty sixtieths add up to a hair under one. Waits count as over this much early, so a second is exactly 60 ticks. */
export const TIME_SLACK = 1e-9;
