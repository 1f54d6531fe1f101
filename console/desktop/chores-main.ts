// The thread that does the slow jobs, so that the game and the shelf need not wait for them.
import { parentPort } from 'node:worker_threads';
import { messageOf } from '../machine/errors.ts';
import { LABEL_HEIGHT, LABEL_WIDTH } from '../spec/index.ts';
import { fitPicture } from '../video/fit-picture.ts';
import { loadPage, type Page } from '../video/pages.ts';
import { type Clip, encodeGif, picturesOf } from './capture/clip.ts';
import { encodePng } from './capture/png.ts';
import { readCartFile, writeOutputFile } from './files.ts';

export const CHORES = {
  async png(clip: Clip, file: string): Promise<void> {
    for (const [rgba] of picturesOf(clip)) await writeOutputFile(file, encodePng(rgba));
  },

  gif: (clip: Clip, file: string): Promise<void> => writeOutputFile(file, encodeGif(clip)),

  /** Checks the whole cart on the way, and runs none of it. */
  async label(file: string): Promise<Page | null> {
    const { label } = (await readCartFile(file)).cart;
    return label && loadPage(fitPicture(label, LABEL_WIDTH, LABEL_HEIGHT));
  },
} as const;

parentPort?.on('message', async ({ id, name, args }) => {
  try {
    parentPort?.postMessage({ id, result: await Reflect.get(CHORES, name)(...args) }, []);
  } catch (error) {
    parentPort?.postMessage({ id, problem: messageOf(error) }, []);
  }
});
