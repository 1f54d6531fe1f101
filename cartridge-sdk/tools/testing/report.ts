import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { XMLBuilder } from 'fast-xml-parser';
import { printable } from '../../../console/machine/printable.ts';
import type { ProjectFolder } from '../bundler/project-folder.ts';
import type { Failure, Outcome } from './protocol.ts';

const MARKS = { passed: 'ok  ', failed: 'FAIL', skipped: 'skip' } as const;

const plain = (text: string): string => printable(stripVTControlCharacters(text));
const count = (outcomes: readonly Outcome[], status: Outcome['status']): number =>
  outcomes.filter((outcome) => outcome.status === status).length;

function sourceAt(folder: ProjectFolder, place: string): string {
  const [, name = '', line] = /^(.*):(\d+):\d+$/.exec(place) ?? [];
  const file = name === '' || name.startsWith('..') ? null : folder.find(name);
  const lines = file ? readFileSync(file.path, 'utf8').split(/\r\n?|\n/) : [];
  return lines[Number(line) - 1]?.trim().slice(0, 160) ?? '';
}

function explain({ message, places }: Failure, folder: ProjectFolder): string[] {
  return [
    ...message.split('\n'),
    ...places.flatMap((place, i) => [`at ${place}`, ...(i === 0 ? [`    ${sourceAt(folder, place)}`] : [])]),
  ];
}

export function describeOutcome({ file, name, status, failure, log, notes }: Outcome, folder: ProjectFolder): string {
  const details = [...notes, ...log.map((line) => `log: ${line}`), ...(failure ? explain(failure, folder) : [])];
  return plain([`${MARKS[status]} ${file} › ${name}`, ...details.map((line) => `       ${line}`.trimEnd())].join('\n'));
}

export function summarise(outcomes: readonly Outcome[]): string {
  return `${count(outcomes, 'passed')} passed, ${count(outcomes, 'failed')} failed, ${count(outcomes, 'skipped')} skipped`;
}

export function toJunit(outcomes: readonly Outcome[]): string {
  const text = (value: string): string => plain(value).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
  const totals = (some: readonly Outcome[]): object => ({
    '@_tests': some.length,
    '@_failures': count(some, 'failed'),
    '@_skipped': count(some, 'skipped'),
    '@_time': some.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  });
  const testCase = ({ file, name, status, seconds, failure, log }: Outcome): object => ({
    '@_classname': text(file),
    '@_name': text(name),
    '@_time': seconds.toFixed(3),
    skipped: status === 'skipped' ? '' : undefined,
    failure: failure && {
      '@_message': text(failure.message.split('\n')[0]),
      '#text': text([failure.message, ...failure.places].join('\n    at ')),
    },
    'system-out': log.length > 0 ? text(log.join('\n')) : undefined,
  });
  const testsuite = Array.from(new Set(outcomes.map(({ file }) => file)), (name) => {
    const own = outcomes.filter(({ file }) => file === name);
    return { '@_name': text(name), ...totals(own), testcase: own.map(testCase) };
  });
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build({ testsuites: { ...totals(outcomes), testsuite } })}`;
}
