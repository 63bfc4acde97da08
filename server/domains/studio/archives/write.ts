import { Readable } from 'node:stream';
import { catalogue, openMedia, toYaml, writeSkill } from '#server/domains/curriculum/index.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { StreamedFile } from '#shared/kit/files.ts';
import type { Tree } from '../tree.ts';
import { type Contents, contentsOf, formatVersion, manifestName } from './contents.ts';

/** The same lessons always make the same bytes. */
const entry = { mtime: new Date(2020, 0, 1), forceDosTimestamp: true };

export async function writeArchive(tree: Tree): Promise<StreamedFile> {
  const contents = await contentsOf(tree);
  const zip = new (await import('yazl')).ZipFile();
  const output = zip.outputStream as Readable;
  const addText = (name: string, text: string): void => zip.addBuffer(Buffer.from(text), name, entry);
  addText(manifestName, toYaml({ fernpathArchive: formatVersion, stage: contents.stage }));
  addText('curriculum.yaml', toYaml(curriculumFor(contents)));
  for (const skill of contents.skills) {
    const folder = `${contents.number}/${skill.slug}`;
    const { texts, media } = writeSkill(skill);
    for (const [name, text] of texts) addText(`${folder}/${name}`, text);
    for (const name of media.toSorted()) {
      const source = await openMedia(name);
      zip.addReadStreamLazy(`${folder}/${name}`, { ...entry, compress: false }, (give) =>
        give(
          null,
          Readable.from(source.read(0, source.bytes)).on('error', (error) => output.destroy(error)),
        ),
      );
    }
  }
  zip.end();
  return { name: `${contents.number}.fernpath.zip`, chunks: output };
}

function curriculumFor({ home, number, name, title, credits, mode, hasSteps, skills }: Contents): object {
  const standards = [
    { number, name, title, credits, mode, steps: hasSteps, skills: skills.map(({ slug }) => slug) },
  ];
  const { slug, name: curriculumName } = orNotFound(catalogue().curricula[0]);
  const scheme = {
    slug,
    name: curriculumName,
    levels: catalogue().levels,
    grades: catalogue().grades.map(({ position: _, ...grade }) => grade),
  };
  if ('level' in home) return { ...scheme, subjects: [{ ...home, standards }] };
  const { university, ...course } = home;
  return { ...scheme, subjects: [], universities: [{ ...university, courses: [{ ...course, standards }] }] };
}
