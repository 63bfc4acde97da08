import { importStandards } from '#server/domains/curriculum/index.ts';
import { importSchools } from '#server/domains/members/index.ts';
import { importContent } from '#server/domains/studio/index.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { openFile, readFile } from './read-file.ts';

const importers = new Map<string, (file: string) => Promise<string>>([
  ['standards', async (file) => importStandards(await readFile(file))],
  ['schools', async (file) => importSchools(await readFile(file))],
  ['content', async (file) => importContent(await openFile(file))],
]);

export async function importFile([kind = '', file = '']: string[]): Promise<string> {
  const load = importers.get(kind);
  if (!load)
    throw new OperatorError(`Cannot import "${kind}". Choose from: ${[...importers.keys()].join(', ')}.`);
  return load(file);
}
