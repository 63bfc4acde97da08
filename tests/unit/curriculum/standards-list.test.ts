import { expect, test } from 'vitest';
import { readStandardsList } from '#server/domains/curriculum/import/read-list.ts';
import { seededRandom } from '#shared/kit/random.ts';

const levels = [1, 2, 3].map((id) => ({ id, slug: `level-${id}`, name: `Level ${id}` }));
const odd = ['', '0', '-1', '2.5', '1e3', 'Pāngarau', '???', '99999999999', 'x'.repeat(400)];

test('every row becomes a storable standard or a problem, whatever the order of the columns', async () => {
  const random = seededRandom(4);
  const below = (count) => Math.floor(random() * count);
  for (let round = 0; round < 30; round++) {
    const shift = below(6);
    const line = (cells) => [...cells.slice(shift), ...cells.slice(0, shift)].join(',');
    const rows = Array.from({ length: 20 }, () =>
      line(
        [70_000 + below(40), 'Title', 'Art', 1 + below(3), 4, 'internal'].map((cell) =>
          random() < 0.1 ? odd[below(odd.length)] : cell,
        ),
      ),
    );
    const text = [line(['Number', 'Title', 'Subject', 'Level', 'Credits', 'Mode']), ...rows].join('\n');
    const { standards, problems } = await readStandardsList(Buffer.from(text), levels);

    expect(new Set([...standards, ...problems].map(({ row }) => row)).size).toBe(rows.length);
    expect(new Set(standards.map(({ number }) => number)).size).toBe(standards.length);
    for (const { credits, subject, number } of standards)
      expect(`${number} ${credits} ${subject.slug}`).toMatch(/^\d{5} 4 [a-z\d-]{1,100}$/);
  }
});

test('numbers are read as a spreadsheet formats them', async () => {
  const text = 'Number,Title,Subject,Level,Credits,Mode\n"91,174",Waves,Physics,2.0,4.00,external';
  expect(await readStandardsList(Buffer.from(text), levels)).toMatchObject({
    standards: [{ number: '91174', levelId: 2, credits: 4 }],
  });
});
