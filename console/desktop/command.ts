// What both commands share: help, version, and how an error becomes a message and an exit status.
import { Command, CommanderError } from 'commander';
import { CartCrash, RunFailure, UserError } from '../machine/errors.ts';
import { printable } from '../machine/printable.ts';
import { packageVersion } from '../package-paths.ts';

export const enum Exit {
  CartFailed = 1,
  BadInput = 2,
}

export function command(name: string, description: string): Command {
  return new Command(name).description(description).version(packageVersion()).exitOverride();
}

export async function runCommand(program: Command): Promise<void> {
  // A reader that has seen enough, such as `head`, is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? 0 : Exit.BadInput),
  );
  try {
    await program.parseAsync();
  } catch (error) {
    report(program.name(), error);
  }
}

function report(name: string, error: unknown): void {
  if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : Exit.BadInput);
  if (error instanceof CartCrash) return reportCrash(name, error);
  const isFromSystem = error instanceof Error && 'syscall' in error;
  if (!(error instanceof UserError) && !(error instanceof RunFailure) && !isFromSystem) throw error;
  console.error(printable(`${name}: ${error.message}`));
  process.exitCode = error instanceof RunFailure ? Exit.CartFailed : Exit.BadInput;
}

export function reportCrash(name: string, { message, places, replay }: CartCrash): void {
  console.error(printable([`${name}: the cart crashed: ${message}`, ...places].join('\n    at ')));
  if (replay !== null) console.error(printable(`${name}: a replay of the run is in ${replay}`));
  process.exitCode = Exit.CartFailed;
}

/** Something that the player should know, which does not stop the game. */
export function notice(message: string): void {
  console.error(printable(`rgame-console: ${message}`));
}
