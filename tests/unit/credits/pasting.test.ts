import { expect, test } from 'vitest';
import { bundledFacts, readResults } from '#server/domains/credits/index.ts';
import { awardsFor } from '#shared/credits/awards.ts';

const read = (text) => readResults(Buffer.from(text), bundledFacts());

test('a paste in an order of its own is asked for headings', async () => {
  await expect(read('91261\tApply algebraic methods\t2\t4\tM\t2026')).rejects.toThrow('needs columns headed');
});

test('credits that stand in for numeracy are counted apart', async () => {
  const { results } = await read('91261,M,2026\n91262,E,2026\n91171,A,2026');
  expect(awardsFor(results).levels[1]).toMatchObject({ credits: 6, standInCredits: 9 });
});
