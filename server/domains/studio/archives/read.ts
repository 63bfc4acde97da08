import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseDocument } from 'yaml';
import {
  type CurriculumFile,
  type Home,
  type LibrarySkill,
  parseLibrary,
  withFiles,
} from '#server/domains/curriculum/index.ts';
import type { ByteSource } from '#server/platform/byte-source.ts';
import { openZip, type ZipEntry } from '#server/platform/zip.ts';
import { storable } from '#shared/kit/documents.ts';
import { invalid, type Refusal, tooLarge } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { type Contents, formatVersion, manifest, manifestName } from './contents.ts';
import { storeEntry } from './media.ts';

const isText = (name: string): boolean => /\.(md|yaml|vtt)$/.test(name);
const isMedia = (name: string): boolean =>
  /^\w+\/[^/]+\/[^/]+\.(png|jpe?g|webp|pdf|mp4|webm|vtt)$/.test(name);

/** Puts an archive's media in the store, where nothing refers to them yet, and changes nothing else. */
export async function readArchive(source: ByteSource): Promise<Contents> {
  const entries = fromItsRoot(await openZip(source));
  const files = await textsIn(entries);
  const stage = stageIn(files.get(manifestName) ?? '');
  const stored = new Map<string, string>();
  for (const [name, entry] of entries) if (isMedia(name)) stored.set(name, await storeEntry(name, entry));

  const { curriculum, skills, problems } = parseLibrary(withPicturesRenamed(files, stored));
  if (!curriculum || problems.length > 0) throw unusable(problems);
  return { ...onlyStandardIn(curriculum), stage, skills: await withFilesRenamed(storable(skills), stored) };
}

export function unusable(problems: string[]): Refusal {
  const more = problems.length > 3 ? ` There are ${problems.length - 3} more problems.` : '';
  return invalid({
    file: `That archive cannot be restored. ${problems.slice(0, 3).join(' ').replace(/\s+/g, ' ')}${more}`,
  });
}

/** Unpacking and zipping it again often wraps it in one more folder. */
function fromItsRoot(entries: Map<string, ZipEntry>): Map<string, ZipEntry> {
  const found = [...entries.keys()].find((name) => path.posix.basename(name) === manifestName);
  if (!found)
    throw invalid({ file: `That zip has no ${manifestName}, so it is not a Fernpath content archive.` });
  const root = found.slice(0, -manifestName.length);
  return new Map(
    [...entries].flatMap(([name, entry]) =>
      name.startsWith(root) ? [[name.slice(root.length), entry]] : [],
    ),
  );
}

async function textsIn(entries: Map<string, ZipEntry>): Promise<Map<string, string>> {
  const total = [...entries].reduce((sum, [name, { bytes }]) => sum + (isText(name) ? bytes : 0), 0);
  if (total > limits.uploadBytes)
    throw tooLarge(`That archive's text is over the limit of ${inMegabytes(limits.uploadBytes)}.`);
  const files = new Map<string, string>();
  for (const [name, entry] of entries) {
    const text = isText(name) ? (await buffer(entry.chunks())).toString() : '';
    files.set(name, text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'));
  }
  return files;
}

function stageIn(text: string): Contents['stage'] {
  const document = parseDocument(text);
  const { data } = manifest.safeParse(
    document.errors.length === 0 && {
      fernpathArchive: document.get('fernpathArchive'),
      stage: document.get('stage'),
    },
  );
  if (!data) throw unusable([`Its ${manifestName} is damaged.`]);
  if (data.fernpathArchive > formatVersion)
    throw invalid({
      file: `That archive is in format ${data.fernpathArchive}, from a newer Fernpath. Upgrade this site first.`,
    });
  return data.stage;
}

function onlyStandardIn({ subjects, universities }: CurriculumFile): Omit<Contents, 'stage' | 'skills'> {
  const homes = [
    ...subjects,
    ...universities.flatMap(({ courses, slug, name }) =>
      courses.map((course) => ({ ...course, university: { slug, name } })),
    ),
  ];
  const found = homes.flatMap(({ standards, ...home }) =>
    standards.map((standard) => ({ ...standard, hasSteps: standard.steps, home: home as Home })),
  );
  if (!found[0] || found.length > 1) throw unusable(['It must hold exactly one standard.']);
  return storable(found[0]);
}

/** A picture in an archive that was made by hand has a name of its own. */
function withPicturesRenamed(files: Map<string, string>, stored: Map<string, string>): Map<string, string> {
  const rename = (file: string, text: string): string =>
    text.replace(/\]\(([\w.-]+)\)/g, (found, name: string) => {
      const storedName = stored.get(`${path.posix.dirname(file)}/${name}`);
      return storedName ? `](${storedName})` : found;
    });
  return new Map(Array.from(files, ([file, text]) => [file, rename(file, text)]));
}

async function withFilesRenamed(
  skills: LibrarySkill[],
  stored: Map<string, string>,
): Promise<LibrarySkill[]> {
  const rename = (file: string): string => {
    const name = stored.get(file);
    if (!name) throw unusable([`${file} is not a kind of file that a lesson can have.`]);
    return name;
  };
  for (const activity of skills.flatMap(({ collections }) =>
    collections.flatMap(({ activities }) => activities),
  ))
    activity.content = await withFiles(activity.content, rename);
  return skills;
}
