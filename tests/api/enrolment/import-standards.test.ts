import fs from 'node:fs';
import path from 'node:path';
import { expect, inject, test } from 'vitest';
import { catalogue, importStandards, installLibrary } from '#server/domains/curriculum/index.ts';
import { readFiles } from '#server/domains/curriculum/library/files.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { standard } from '#tests/support/classes.ts';
import { Client } from '#tests/support/client.ts';
import { fernpath, startFernpath } from '#tests/support/command.ts';
import { visitor } from '#tests/support/people.ts';
import { production } from '#tests/support/production.ts';
import { emptyDatabase } from '#tests/support/scratch.ts';

const list = (...rows) => Buffer.from(['number,title,subject,level,credits,assessment', ...rows].join('\n'));

test('a list adds standards and subjects, is safe to repeat, and can correct itself', async () => {
  const file = list('70001,Demonstrate understanding of <b>knots</b>,Sailng,2,4,Internal');
  expect(await importStandards(file)).toBe('Standards: 1 added, 0 updated, 0 unchanged, 0 rows skipped.');
  const { id } = standard('70001');
  expect(await visitor().page('/subjects/level-2/sailng')).toContain('&lt;b&gt;knots&lt;/b&gt; 70001');
  expect(await importStandards(file)).toContain('0 added, 0 updated, 1 unchanged');

  expect(await importStandards(list('AS70001,Tie knots,Sailing,Level 3,5,external'))).toContain('1 updated');
  expect(standard('70001')).toMatchObject({ id, name: 'Tie knots', credits: 5, mode: 'external' });
  expect(await visitor().page('/subjects')).not.toContain('Sailng');
});

test('each bad row is named, and the rest are loaded', async () => {
  const report = await importStandards(
    list(
      'abc,Title,Rowing,1,4,internal',
      '70010,,Rowing,1,4,internal',
      '70011,Title,Rowing,4,4,internal',
      '70012,Title,Rowing,1,0,internal',
      '70013,Title,Rowing,1,4,sometimes',
      '70014,Title,Rowing,1,4,internal',
      '70014,Again,Rowing,1,4,internal',
      '91170,Waves,Physics,3,4,external',
    ),
  );
  expect(report.split('\n')).toEqual([
    ...[
      '2: The number',
      '3: The title',
      '4: The level',
      '5: The credits',
      '6: The assessment',
      '8: 70014 is already on row 7',
      '9: 91170 is at another level',
    ].map((start) => expect.stringContaining(`Row ${start}`)),
    'Standards: 1 added, 0 updated, 0 unchanged, 7 rows skipped.',
  ]);
  await expect(importStandards(Buffer.from('number,title\n1,One'))).rejects.toThrow(
    'no column for: subject, level',
  );
});

test('a standard with lessons is left alone, and a correction to another outlasts a reinstall', async () => {
  const algebra = standard();
  const report = await importStandards(
    list(
      '91261,Changed,Art,2,9,internal',
      '91576,Plan a project,Mathematics and Statistics,3,3,internal',
      '70020,Row a boat,Rowing,1,2,internal',
    ),
  );
  expect(report).toContain('Row 2: 91261 has lessons');

  await installLibrary(readFiles(libraryFolder).set('unused.md', ''));
  await installLibrary();
  expect(standard()).toEqual(algebra);
  expect(standard('91576')).toMatchObject({ name: 'Critical paths', title: 'Plan a project', credits: 3 });
  expect(catalogue().subjectsById.get(standard('91576').subjectLevelId)!.name).toBe('Calculus');
  expect(standard('70020').title).toBe('Row a boat');
});

test('the command loads a new database, and a running site sees the next list at once', async () => {
  const settings = { ...(await emptyDatabase(inject('scratchFolder'))), ...production };
  const file = path.join(inject('scratchFolder'), 'standards.csv');
  const run = (bytes) => {
    fs.writeFileSync(file, bytes);
    return fernpath(['import', 'standards', path.relative('.', file)], settings);
  };
  expect(await run(list('70030,Sail,Sailing,1,2,internal'))).toMatchObject({ status: 0 });

  const site = await startFernpath(settings);
  try {
    const subjects = () => new Client(site.url).page('/subjects');
    expect(await subjects()).toContain('Sailing');
    expect(await subjects()).not.toContain('Demo University');
    expect((await run(list('70031,Row,Rowing,1,2,internal'))).stdout).toContain('1 added');
    await expect.poll(subjects, { timeout: 10_000 }).toContain('Rowing');
    expect(await run('')).toMatchObject({ status: 1, stderr: 'fernpath: That file is empty.\n' });
  } finally {
    await site.stop();
  }
}, 180_000);
