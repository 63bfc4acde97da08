import { audit } from '#server/platform/audit.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { counted } from '#shared/kit/text.ts';
import { catalogue, loadCatalogue } from '../catalogue.ts';
import { installLibrary } from '../library/install.ts';
import { type StandardRow, storeStandards } from '../store-standards.ts';
import { type ListedStandard, type Problem, readStandardsList } from './read-list.ts';

interface KnownStandard extends Pick<ListedStandard, 'number' | 'title' | 'credits' | 'mode'> {
  name: string;
  subjectId: number;
  hasSteps: boolean;
  levelId: number | null;
  subjectSlug: string;
  isBundled: boolean;
  hasLessons: boolean;
}

interface Plan {
  added: ListedStandard[];
  updated: ListedStandard[];
  unchanged: ListedStandard[];
  problems: Problem[];
}

/** Adds and corrects standards from a spreadsheet, and returns the report. It removes none. */
export async function importStandards(bytes: Buffer): Promise<string> {
  // A site that has never been started has no levels yet.
  await installLibrary();
  const { standards, problems } = await readStandardsList(bytes, catalogue().levels);
  const plan = await transaction(() => applyList(standards));
  await loadCatalogue();
  return report({ ...plan, problems: [...problems, ...plan.problems] });
}

async function applyList(standards: ListedStandard[]): Promise<Plan> {
  await lockUntilCommit('library');
  const known = await knownStandards();
  const plan = planFor(standards, known);
  const changes = [...plan.added, ...plan.updated];
  if (changes.length === 0) return plan;

  const rows: StandardRow[] = [];
  const subjectIds = new Map<string, number>();
  for (const listed of changes) {
    const { number, title, credits, mode } = listed;
    const before = known.get(number);
    const place = before?.isBundled
      ? { name: before.name, subjectId: before.subjectId, isBundled: true }
      : { name: shortName(title), subjectId: await subjectIdFor(listed, subjectIds), isBundled: false };
    rows.push({
      number,
      title,
      credits,
      mode,
      hasSteps: before?.hasSteps ?? false,
      isImported: true,
      ...place,
    });
  }
  await storeStandards(rows);
  await db()
    .updateTable('curricula')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .execute();
  await audit('curriculum.standards-imported', {
    actorId: null,
    details: { added: plan.added.length, updated: plan.updated.length },
  });
  return plan;
}

async function knownStandards(): Promise<Map<string, KnownStandard>> {
  const rows = await db()
    .selectFrom('standards')
    .innerJoin('subjects', 'subjects.id', 'standards.subjectId')
    .select(['number', 'standards.name', 'title', 'credits', 'mode', 'hasSteps', 'isBundled'])
    .select(['subjectId', 'levelId', 'subjects.slug as subjectSlug'])
    .select((row) =>
      row
        .exists(row.selectFrom('skills').select('skills.id').whereRef('standardId', '=', 'standards.id'))
        .$castTo<boolean>()
        .as('hasLessons'),
    )
    .execute();
  return new Map(rows.map((row) => [row.number, row]));
}

function planFor(standards: ListedStandard[], known: Map<string, KnownStandard>): Plan {
  const plan: Plan = { added: [], updated: [], unchanged: [], problems: [] };
  for (const listed of standards) {
    const before = known.get(listed.number);
    const message = before && reasonToKeep(before, listed);
    if (message) plan.problems.push({ row: listed.row, message });
    else if (before) plan[isSame(before, listed) ? 'unchanged' : 'updated'].push(listed);
    else plan.added.push(listed);
  }
  return plan;
}

function reasonToKeep(before: KnownStandard, listed: ListedStandard): string | undefined {
  if (before.isBundled && before.levelId !== listed.levelId)
    return `${listed.number} is at another level in the library, so it was left as it is.`;
  if (before.hasLessons && !isSame(before, listed))
    return `${listed.number} has lessons, so it was left as it is, though the row differs.`;
  return undefined;
}

/** The library chooses its own standards' subjects: it divides Level 3 mathematics, as schools do. */
function isSame(before: KnownStandard, listed: ListedStandard): boolean {
  const isInPlace =
    before.isBundled || (before.levelId === listed.levelId && before.subjectSlug === listed.subject.slug);
  return isInPlace && (['title', 'credits', 'mode'] as const).every((fact) => before[fact] === listed[fact]);
}

/** Makes the subject if it is new. One that exists keeps its spelling. */
async function subjectIdFor(
  { levelId, subject }: ListedStandard,
  found: Map<string, number>,
): Promise<number> {
  const key = `${levelId}/${subject.slug}`;
  const knownId = found.get(key);
  if (knownId) return knownId;
  const { id } = await db()
    .insertInto('subjects')
    .values({ levelId, ...subject })
    .onConflict((conflict) => conflict.columns(['levelId', 'slug']).doUpdateSet({ levelId }))
    .returning('id')
    .executeTakeFirstOrThrow();
  found.set(key, id);
  return id;
}

/** A list has no short names, but many titles open with the same few words. */
function shortName(title: string): string {
  return title.replace(/^(?:Demonstrate|Show) understanding of (.)/u, (_, first: string) =>
    first.toUpperCase(),
  );
}

function report({ added, updated, unchanged, problems }: Plan): string {
  return [
    ...problems
      .toSorted((first, second) => first.row - second.row)
      .map(({ row, message }) => `Row ${row}: ${message}`),
    `Standards: ${added.length} added, ${updated.length} updated, ${unchanged.length} unchanged, ${counted(problems.length, 'row')} skipped.`,
  ].join('\n');
}
