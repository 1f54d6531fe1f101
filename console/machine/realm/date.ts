// Date with the tick count for a clock, and UTC for a time zone.
import { replaceMembers } from './replace.ts';

const PARTS = ['FullYear', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
/** The one form that every engine must read alike. */
const ISO_DATE = /^((?:\d{4}|[+-]\d{6})(?:-\d\d){0,2})(T\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)?(Z|[+-]\d\d:\d\d)?$/;

export function installDate(now: () => number): void {
  const NativeDate = Date;
  const { prototype, UTC, parse: parseNatively } = NativeDate;

  function parse(text: unknown): number {
    const match = ISO_DATE.exec(String(text));
    return match ? parseNatively(match[1] + (match[2] ?? 'T00:00') + (match[3] ?? 'Z')) : NaN;
  }

  function timeOf(values: unknown[]): number {
    if (values.length === 0) return now();
    if (values.length > 1) return Reflect.apply(UTC, undefined, values);
    const [value] = values;
    if (value instanceof NativeDate) return value.getTime();
    const primitive =
      Object(value) === value ? Reflect.apply(Date.prototype[Symbol.toPrimitive], value, ['number']) : value;
    return typeof primitive === 'string' ? parse(primitive) : Number(primitive);
  }

  function CartDate(...values: unknown[]): Date | string {
    return new.target ? Reflect.construct(NativeDate, [timeOf(values)], new.target) : new NativeDate(now()).toString();
  }

  const formatted = (format: (utc: string[], iso: string[]) => string): ((this: Date) => string) =>
    function (this: Date): string {
      if (Number.isNaN(this.getTime())) return 'Invalid Date';
      return format(this.toUTCString().split(/,? /), this.toISOString().split(/[T.]/));
    };

  for (const part of PARTS) {
    for (const verb of ['get', 'set'])
      replaceMembers(prototype, { [verb + part]: Reflect.get(prototype, `${verb}UTC${part}`) });
  }
  replaceMembers(prototype, {
    constructor: CartDate,
    getDay: prototype.getUTCDay,
    getTimezoneOffset: () => 0,
    toString: formatted(([weekday, day, month, year, time]) => `${weekday} ${month} ${day} ${year} ${time} GMT+0000`),
    toDateString: formatted(([weekday, day, month, year]) => `${weekday} ${month} ${day} ${year}`),
    toTimeString: formatted((_, [, time]) => `${time} GMT+0000`),
    toLocaleString: formatted((_, [date, time]) => `${date} ${time}`),
    toLocaleDateString: formatted((_, [date]) => date),
    toLocaleTimeString: formatted((_, [, time]) => time),
  });
  CartDate.prototype = prototype;
  Object.defineProperty(CartDate, 'name', { value: 'Date' });
  replaceMembers(CartDate, { now, parse, UTC });
  replaceMembers(globalThis, { Date: CartDate });
}
