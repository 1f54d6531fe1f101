import type { Page } from '../pages.ts';
import { MaskedPage } from './masked-page.ts';
import { Part } from './memory.ts';

export const enum Level {
  Frame,
  Overlay,
}

/** Keeps the last frame's pages in the renderer's memory, and after them the last overlay's. */
export class PageShelf {
  private readonly sources: (readonly Page[] | null)[] = [null, null];
  private readonly placed: (readonly MaskedPage[])[] = [[], []];

  /** `onChange` is for whatever was made from the pages that lay there before. */
  constructor(private readonly onChange: () => void) {}

  place(level: Level, pages: readonly Page[]): readonly MaskedPage[] {
    if (this.sources[level] === pages) return this.placed[level];
    let end: number = (level === Level.Overlay && this.placed[Level.Frame].at(-1)?.end) || Part.Pages;
    this.sources[Level.Overlay] = null;
    this.sources[level] = pages;
    this.placed[level] = pages.map((page) => {
      const masked = new MaskedPage(page, end);
      end = masked.end;
      return masked;
    });
    this.onChange();
    return this.placed[level];
  }
}
