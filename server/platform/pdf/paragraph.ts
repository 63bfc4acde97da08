import type { Block, Draw, Strip } from './blocks.ts';
import { type Inline, lengthOf, lettered, shrunkTo, type TextStyle, words, writing } from './inline.ts';

export type Alignment = 'left' | 'center' | 'right';

const shareBefore = { left: 0, center: 0.5, right: 1 };

export function paragraph(inlines: Inline[], alignment: Alignment = 'left'): Block {
  return (width) =>
    linesOf(inlines, width).map((line, index, { length }) => ({
      ...stripOf(line, (width - lengthOf(line)) * shareBefore[alignment]),
      // Neither the first line nor the last is left alone on a page.
      keepsWithNext: length > 1 && (index === 0 || index === length - 2),
    }));
}

export function plainText(text: string, style?: TextStyle, alignment?: Alignment): Block {
  return paragraph(words(text, style), alignment);
}

function linesOf(inlines: Inline[], width: number): Inline[][] {
  const lines: Inline[][] = [];
  let line: Inline[] = [];
  for (const run of unbrokenRuns(inlines).flatMap((whole) => fitted(whole, width))) {
    const text = run[0]?.lettering?.text;
    const isFull = text !== ' ' && line.length > 0 && lengthOf(line) + lengthOf(run) > width + 0.01;
    if (text === '\n' || isFull) {
      lines.push(line);
      line = [];
    }
    line.push(...run);
  }
  return [...lines, line].filter(({ length }) => length > 0).map(withoutFinalSpaces);
}

/** A line breaks only at a space, so a formula keeps the punctuation after it. */
function unbrokenRuns(inlines: Inline[]): Inline[][] {
  const runs: Inline[][] = [];
  let open: Inline[] | undefined;
  for (const inline of inlines) {
    if (isSpace(inline)) {
      runs.push([inline]);
      open = undefined;
    } else if (open) open.push(inline);
    else runs.push((open = [inline]));
  }
  return runs;
}

function fitted(run: Inline[], width: number): Inline[][] {
  if (lengthOf(run) <= width) return [run];
  return run.flatMap((inline) => {
    const { lettering } = inline;
    const pieces = lettering
      ? Array.from(lettering.text, (letter) => lettered(letter, lettering.face, lettering.style))
      : [inline];
    return pieces.map((piece) => [shrunkTo(width, piece)]);
  });
}

function withoutFinalSpaces(line: Inline[]): Inline[] {
  return line.slice(0, Math.max(1, line.findLastIndex((inline) => !isSpace(inline)) + 1));
}

function isSpace({ lettering }: Inline): boolean {
  return lettering?.text === ' ' || lettering?.text === '\n';
}

function stripOf(line: Inline[], indent: number): Strip {
  const baseline = Math.max(...line.map(({ ascent }) => ascent));
  const draw: Draw = (pdf, left, top) => {
    let across = left + indent;
    for (const inline of inPhrases(line)) {
      inline.draw(pdf, across, top + baseline);
      across += inline.width;
    }
  };
  return { height: baseline + Math.max(...line.map(({ descent }) => descent)), baseline, draw };
}

/** Neighbours in one style are written at once, which is quicker and lets a reader search for a phrase. */
function inPhrases(line: Inline[]): Inline[] {
  const phrases: Inline[] = [];
  for (const inline of line) {
    const last = phrases.at(-1);
    const [before, after] = [last?.lettering, inline.lettering];
    if (last && before && before.style === after?.style && before.face === after.face) {
      const lettering = { ...before, text: before.text + after.text };
      const draw = writing(lettering.text, lettering.face, lettering.style);
      phrases.splice(-1, 1, { ...last, width: last.width + inline.width, lettering, draw });
    } else if (after?.text !== '\n') phrases.push(inline);
  }
  return phrases;
}
