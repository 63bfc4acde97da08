import { sql } from 'kysely';
import { db, isAnyOf, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { isDemo } from '#server/platform/settings.ts';
import { loadCatalogue } from '../catalogue.ts';
import { checksumOf, type LibraryFiles, readFiles } from './files.ts';
import { parseLibrary } from './parse.ts';
import { storeCurriculum } from './store-curriculum.ts';
import { storeSkills } from './store-skills.ts';

/** Brings the database in line with a library's files, unless they are the ones last installed. */
export async function installLibrary(files: LibraryFiles = readFiles(libraryFolder)): Promise<void> {
  const libraryChecksum = checksumOf([...files]);
  await transaction(async () => {
    await lockUntilCommit('library');
    const site = await db().selectFrom('site').select('libraryChecksum').executeTakeFirstOrThrow();
    if (site.libraryChecksum === libraryChecksum) return;

    const { curriculum, skills, problems } = parseLibrary(files);
    if (!curriculum || problems.length > 0)
      throw new OperatorError(`The library cannot be installed. ${problems[0]}`);
    const universities = curriculum.universities.filter(({ demoOnly }) => isDemo() || !demoOnly);
    const stored = await storeCurriculum({ ...curriculum, universities });
    const offered = skills.filter(({ standardNumber }) => stored.standardIds.has(standardNumber));
    await storeSkills(offered, stored, 'library');
    await db()
      .updateTable('standards')
      .set({ isModelWritten: true, stage: sql`case when is_edited then stage else 'published' end` })
      .where(
        isAnyOf(
          'number',
          offered.map(({ standardNumber }) => standardNumber),
        ),
      )
      .execute();
    await db().updateTable('site').set({ libraryChecksum }).execute();
  });
  await loadCatalogue();
}
