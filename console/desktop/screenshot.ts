import { PNG } from 'pngjs';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/index.ts';
import { writeOutputFile } from './files.ts';

export async function saveScreenshot(file: string, rgba: Uint8Array): Promise<void> {
  const png = new PNG({ width: SCREEN_WIDTH, height: SCREEN_HEIGHT });
  png.data.set(rgba);
  await writeOutputFile(file, PNG.sync.write(png));
}
