// Saves as files, the same as on a desktop: `NAME.save`, or several in a zip of the folders that they lie in there.
import { zipSync } from 'fflate';
import { Archive } from '../machine/archive.ts';
import { UserError } from '../machine/errors.ts';
import {
  isPortableName,
  isSaveText,
  MAX_SAVE_BYTES,
  quotaProblem,
  SAVE_FORMAT_FOLDER,
  SAVE_SUFFIX,
  saveBytes,
} from '../spec/index.ts';

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFiles(onChosen: (files: File[]) => void): void {
  const chooser = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  chooser.addEventListener('change', () => onChosen([...(chooser.files ?? [])]));
  chooser.click();
}

export function downloadSaves(cartId: string, saves: ReadonlyMap<string, string>): void {
  const files = Array.from(saves, ([name, text]) => [name + SAVE_SUFFIX, new TextEncoder().encode(text)] as const);
  if (files.length === 1) download(...files[0]);
  else download(`${cartId}-saves.zip`, zipSync({ [cartId]: { [SAVE_FORMAT_FOLDER]: Object.fromEntries(files) } }));
}

/** Answers all of the saves in these files, or throws a UserError before any is used. */
export async function readSaveFiles(
  cartId: string,
  files: readonly File[],
  current: ReadonlyMap<string, string>,
): Promise<Map<string, string>> {
  const saves = new Map<string, string>();
  for (const file of files) {
    if (file.size > 2 * MAX_SAVE_BYTES) throw new UserError(`${file.name} is too large to be a save`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const zip = /\.zip$/i.test(file.name) ? new Archive(bytes, 'zip') : null;
    for (const path of zip?.names ?? [file.name]) {
      const parts = path.toLowerCase().split('/');
      // A browser numbers a download that it has had before.
      const fileName = parts[parts.length - 1].replace(/ ?\(\d+\)/, '');
      if (zip && (!fileName.endsWith(SAVE_SUFFIX) || fileName.startsWith('.') || (parts.at(-3) ?? cartId) !== cartId))
        continue;
      const [name, text] = [
        fileName.slice(0, -SAVE_SUFFIX.length),
        new TextDecoder().decode(zip?.file(path, MAX_SAVE_BYTES) ?? bytes),
      ];
      if (!fileName.endsWith(SAVE_SUFFIX) || !isPortableName(name) || !isSaveText(text))
        throw new UserError(`${path} is not a save`);
      saves.set(name, text);
    }
  }
  const problem =
    saves.size === 0
      ? 'it holds no save of this game'
      : quotaProblem(Array.from(new Map([...current, ...saves]).values(), saveBytes));
  if (problem !== null) throw new UserError(problem);
  return saves;
}
