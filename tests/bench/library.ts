import fs from 'node:fs';
import path from 'node:path';
import { parse, stringify } from 'yaml';
import { libraryFolder } from '#server/platform/paths.ts';

const subjectNames = ['Biology', 'Chemistry', 'English', 'Mathematics', 'Physics'];
const standardsPerSubject = 4;
const bundled = parse(fs.readFileSync(path.join(libraryFolder, 'curriculum.yaml'), 'utf8'));
const { skills } = bundled.subjects
  .flatMap(({ standards }) => standards)
  .find(({ number }) => number === '91261');

/** Five subjects of four standards, each a copy of the bundled algebra lessons. */
export function writeLibrary(folder: string) {
  const subjects = subjectNames.map((name, index) => ({
    slug: name.toLowerCase(),
    name,
    level: 'level-2',
    standards: Array.from({ length: standardsPerSubject }, (_, position) =>
      writeStandard(folder, String(80_000 + 10 * index + position), `${name} topic ${position + 1}`),
    ),
  }));
  fs.writeFileSync(
    path.join(folder, 'curriculum.yaml'),
    stringify({ ...bundled, subjects, universities: undefined }),
  );
}

function writeStandard(folder: string, number: string, name: string) {
  fs.cpSync(path.join(libraryFolder, '91261'), path.join(folder, number), { recursive: true });
  const title = `Demonstrate understanding of ${name}`;
  return { number, name, title, credits: 4, mode: 'external', skills };
}
