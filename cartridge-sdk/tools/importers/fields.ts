// Checks the fields of what an editor saved. XML has only text, so numbers and flags may come as text.
import * as v from 'valibot';
import { UserError } from '../../../console/machine/errors.ts';
import { wholeNumber } from '../../../console/machine/manifest.ts';

export type Field<Value> = v.GenericSchema<unknown, Value>;

const numeric = v.transform((value: unknown) => {
  const number = typeof value === 'string' && value.trim() ? Number(value) : NaN;
  return Number.isNaN(number) ? value : number;
});

export const real: Field<number> = v.pipe(
  v.unknown(),
  numeric,
  v.number('must be a number'),
  v.finite('must be a number'),
);
export const text: Field<string> = v.pipe(v.string('must be text'), v.normalize());
export const flag: Field<boolean> = v.pipe(
  v.union([v.boolean(), v.number(), v.string()], 'must be true or false'),
  v.transform((value) => String(value).toLowerCase()),
  v.picklist(['0', '1', 'false', 'true'], 'must be true or false'),
  v.transform((value) => value === '1' || value === 'true'),
);

export function whole(least: number, most: number): Field<number> {
  return v.pipe(real, wholeNumber(least, most));
}

export function oneOf<const Option extends string>(...options: Option[]): Field<Option> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

export function listOf<Item>(item: Field<Item>): v.OptionalSchema<Field<Item[]>, () => Item[]> {
  return v.optional<Field<Item[]>, () => Item[]>(v.array(item, 'must be a list'), () => []);
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `place` starts the message, and names the file. */
export function check<Value>(schema: Field<Value>, input: unknown, place: string): Value {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], input: found, message, type, received }] = result.issues;
  const steps = path.map(({ key, value }) =>
    isTable(value) && typeof value.name === 'string' && value.name ? `'${value.name}'` : key,
  );
  const cause = type === 'object' ? 'must be a table' : message;
  const problem = found === undefined ? 'is missing' : `${cause}, and is ${received.slice(0, 40)}`;
  throw new UserError(`${place}: ${steps.join('.') || 'its content'} ${problem}`);
}
