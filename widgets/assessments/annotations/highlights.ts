import { type RefObject, useEffect } from 'react';
import type { Annotation } from '#shared/assessments/schemas.ts';

type Quote = NonNullable<Annotation['quote']>;

/** Colours each note's words without touching the answer's markup. A browser that cannot still lists the quotes. */
export function useHighlights(answer: RefObject<HTMLElement | null>, annotations: Annotation[]): void {
  useEffect(() => {
    const element = answer.current;
    if (!element || !('highlights' in CSS)) return undefined;
    let remove = highlight(element, annotations);
    // The view that draws the answer may still be loading.
    const watcher = new MutationObserver(() => {
      remove();
      remove = highlight(element, annotations);
    });
    watcher.observe(element, { childList: true, subtree: true });
    return () => {
      watcher.disconnect();
      remove();
    };
  }, [answer, annotations]);
}

/** Returns how to undo it. */
function highlight(element: HTMLElement, annotations: Annotation[]): () => void {
  const added = annotations.flatMap(({ type, quote }) => {
    const range = quote && rangeOf(element, quote);
    const ranges = CSS.highlights.get(type) ?? new Highlight();
    CSS.highlights.set(type, ranges);
    return range ? { range, ranges: ranges.add(range) } : [];
  });
  return () => added.forEach(({ ranges, range }) => ranges.delete(range));
}

/** The words selected within an answer, if any. */
export function selectedIn(answer: Element | null | undefined): Quote | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!answer || !range?.toString().trim() || !answer.contains(range.commonAncestorContainer))
    return undefined;
  const before = new Range();
  before.setStart(answer, 0);
  before.setEnd(range.startContainer, range.startOffset);
  return { text: range.toString().slice(0, 1000), start: before.toString().length };
}

/** It takes the nearest occurrence, since the labels round an answer differ between the marker's page and the student's. */
function rangeOf(element: HTMLElement, { text, start }: Quote): Range | undefined {
  const whole = element.textContent;
  const [first] = [whole.indexOf(text, start), whole.lastIndexOf(text, start)]
    .filter((index) => index >= 0)
    .sort((one, other) => Math.abs(one - start) - Math.abs(other - start));
  if (first === undefined) return undefined;
  const [range, walker] = [new Range(), document.createTreeWalker(element, NodeFilter.SHOW_TEXT)];
  for (let passed = 0, node = walker.nextNode(); node; node = walker.nextNode()) {
    const length = node.textContent?.length ?? 0;
    if (passed <= first && first < passed + length) range.setStart(node, first - passed);
    if (passed < first + text.length && first + text.length <= passed + length)
      range.setEnd(node, first + text.length - passed);
    passed += length;
  }
  return range;
}
