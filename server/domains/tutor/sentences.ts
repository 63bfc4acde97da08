/** Regroups a stream into whole sentences, never ending one inside a formula. */
export async function* inSentences(pieces: AsyncIterable<string>): AsyncIterable<string> {
  let waiting = '';
  for await (const piece of pieces) {
    waiting += piece;
    for (let end = firstEnd(waiting); end > 0; end = firstEnd(waiting)) {
      yield waiting.slice(0, end);
      waiting = waiting.slice(end);
    }
  }
  if (waiting) yield waiting;
}

function firstEnd(text: string): number {
  const ends = Array.from(text.matchAll(/[.?!]\s/g), ({ index }) => index + 2);
  return ends.find((end) => !isInFormula(text.slice(0, end))) ?? 0;
}

function isInFormula(text: string): boolean {
  return (text.replaceAll('\\$', '').match(/\$\$?|\\[()[\]]/g) ?? []).length % 2 === 1;
}
