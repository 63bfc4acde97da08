import { Placeholders } from './text/placeholders.ts';

export type LoadPicture = () => Promise<Buffer> | Buffer;

export interface Picture {
  alt: string;
  /** What the file calls it. */
  source: string;
  load: LoadPicture | undefined;
}

/** What gathers while one question is read, beside its stem and body. */
export class Reading {
  readonly notes = new Set<string>();
  readonly hints: string[] = [];
  readonly solution = new Set<string>();
  /** Markdown that must come through the conversion of its text untouched: maths, and a template's blanks. */
  readonly verbatim = new Placeholders<string>('verbatim');
  /** Fetched afterwards, since work under the time limit cannot wait. */
  readonly pictures = new Placeholders<Picture>('picture');

  note(message: string): void {
    this.notes.add(message);
  }

  hint(markdown: string): void {
    if (markdown) this.hints.push(markdown);
  }

  explain(markdown: string): void {
    if (markdown) this.solution.add(markdown);
  }
}
