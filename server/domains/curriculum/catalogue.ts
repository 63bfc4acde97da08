import { isDeepStrictEqual } from 'node:util';
import { db } from '#server/platform/db/index.ts';
import {
  type ActivityPlace,
  type Grade,
  isTopic,
  type Level,
  type LevelSubject,
  placesIn,
  type SkillOutline,
  type StandardOutline,
  stepName,
  type SubjectOutline,
  type University,
} from '#shared/curriculum/outline.ts';
import { groupBy } from '#shared/kit/lists.ts';

export interface Catalogue {
  curricula: { id: number; slug: string; name: string; revision: number }[];
  levels: Level[];
  grades: Grade[];
  /** Those at a level that have any standards. */
  subjects: LevelSubject[];
  universities: University[];
  /** Courses too. */
  subjectsById: Map<number, SubjectOutline>;
  /** Those that anyone may see. */
  libraryStandards: StandardOutline[];
  /** These also hold teachers' own topics. Use `standardFor` with an id that a member has given. */
  standardsById: Map<number, StandardOutline>;
  standardsByNumber: Map<string, StandardOutline>;
  placesByActivityId: Map<number, ActivityPlace>;
  /** The place of each sub-skill's first activity. */
  placesBySubSkillId: Map<number, ActivityPlace>;
}

let loaded: Catalogue | undefined;
let loading = Promise.resolve();

/** Every outline, held in memory because nearly every page reads it and it seldom changes. */
export function catalogue(): Catalogue {
  if (!loaded) throw new Error('The catalogue is not loaded.');
  return loaded;
}

/** Loads take turns, or a slow one could replace a newer one. */
export function loadCatalogue(): Promise<void> {
  loading = loading.then(readCatalogue, readCatalogue);
  return loading;
}

/** Notices a change that another process made. */
export async function refreshCatalogue(): Promise<void> {
  const stored = await db().selectFrom('curricula').selectAll().orderBy('id').execute();
  if (!isDeepStrictEqual(stored, loaded?.curricula)) await loadCatalogue();
}

async function readCatalogue(): Promise<void> {
  const curricula = await db().selectFrom('curricula').selectAll().orderBy('id').execute();
  const standards = await readStandards();
  const { levels, subjects, universities } = await readSubjects(
    standards.filter((standard) => !isTopic(standard)),
  );
  const withCourses = [...subjects, ...universities.flatMap(({ courses }) => courses)];
  const libraryStandards = withCourses.flatMap((subject) => subject.standards);
  const places = [...libraryStandards, ...standards.filter(isTopic)].flatMap(placesIn);
  loaded = {
    curricula,
    levels,
    grades: await db()
      .selectFrom('grades')
      .select(['slug', 'name', 'position'])
      .orderBy('position')
      .execute(),
    subjects: subjects.filter((subject) => subject.standards.length > 0),
    universities,
    subjectsById: new Map(withCourses.map((subject) => [subject.id, subject])),
    libraryStandards,
    standardsById: new Map(standards.map((standard) => [standard.id, standard])),
    standardsByNumber: new Map(standards.map((standard) => [standard.number, standard])),
    placesByActivityId: new Map(places.map((place) => [place.activity.id, place])),
    placesBySubSkillId: new Map(places.toReversed().map((place) => [place.subSkill.id, place])),
  };
}

async function readSubjects(
  standards: StandardOutline[],
): Promise<Pick<Catalogue, 'levels' | 'subjects' | 'universities'>> {
  const standardsOf = groupBy(standards, 'subjectLevelId');
  const levels = await db().selectFrom('levels').select(['id', 'slug', 'name']).orderBy('id').execute();
  const universities = await db().selectFrom('universities').selectAll().orderBy('name').execute();
  const rows = await db().selectFrom('subjects').selectAll().orderBy('code').orderBy('name').execute();
  const [subjectsAt, coursesAt] = [groupBy(rows, 'levelId'), groupBy(rows, 'universityId')];
  return {
    levels,
    subjects: levels.flatMap((level) =>
      subjectsAt(level.id).map(({ id, slug, name }) => ({
        id,
        slug,
        name,
        level,
        standards: standardsOf(id),
      })),
    ),
    universities: universities.map((university) => ({
      ...university,
      courses: coursesAt(university.id).map(({ id, slug, name, code }) => ({
        id,
        slug,
        name,
        code: code ?? '',
        university,
        standards: standardsOf(id),
      })),
    })),
  };
}

/** Before it is published, a standard is listed only if the library or an import knows of it, and has no lessons. */
async function readStandards(): Promise<StandardOutline[]> {
  const skillsOf = await readSkills();
  const rows = await db()
    .selectFrom('standards')
    .select([
      'id',
      'subjectId as subjectLevelId',
      'number',
      'name',
      'title',
      'credits',
      'mode',
      'stage',
      'hasSteps',
    ])
    .where((row) =>
      row.or([row('stage', '=', 'published'), row('isBundled', '=', true), row('isImported', '=', true)]),
    )
    .orderBy('number')
    .execute();
  return rows.map(({ stage, hasSteps, ...standard }) => ({
    ...standard,
    skills: stage === 'published' ? skillsOf(standard.id, hasSteps) : [],
  }));
}

/** A part whose activities are all retired or unpublished drops out of the outline. */
async function readSkills(): Promise<(standardId: number, hasSteps: boolean) => SkillOutline[]> {
  const skillsOf = groupBy(
    await db()
      .selectFrom('skills')
      .selectAll()
      .where('retired', '=', false)
      .orderBy('position')
      .orderBy('id')
      .execute(),
    'standardId',
  );
  const collectionsOf = groupBy(
    await db()
      .selectFrom('collections')
      .selectAll()
      .where('retired', '=', false)
      .orderBy('position')
      .orderBy('id')
      .execute(),
    'subSkillId',
  );
  const subSkills = db()
    .selectFrom('subSkills')
    .innerJoin('grades', 'grades.id', 'subSkills.gradeId')
    .select(['subSkills.id', 'skillId', 'slug', 'name', 'position']);
  const subSkillsOf = groupBy(await subSkills.orderBy('position').execute(), 'skillId');
  const activities = db().selectFrom('activities').select(['id', 'collectionId', 'type', 'title', 'minutes']);
  const activitiesOf = groupBy(
    await activities
      .where('retired', '=', false)
      .where('isDraft', '=', false)
      .orderBy('position')
      .orderBy('id')
      .execute(),
    'collectionId',
  );

  const collectionsIn = (subSkillId: number): SkillOutline['grades'][number]['collections'] =>
    collectionsOf(subSkillId)
      .map(({ id, title }) => ({
        id,
        title,
        activities: activitiesOf(id).map(({ collectionId: _, ...activity }) => activity),
      }))
      .filter((collection) => collection.activities.length > 0);
  const gradesIn = (skillId: number, hasSteps: boolean): SkillOutline['grades'] =>
    subSkillsOf(skillId)
      .map(({ id, slug, name, position }) => ({
        id,
        grade: { slug, name: hasSteps ? stepName(position) : name, position },
        collections: collectionsIn(id),
      }))
      .filter((subSkill) => subSkill.collections.length > 0);
  return (standardId, hasSteps) =>
    skillsOf(standardId)
      .map((skill) => ({ ...skill, grades: gradesIn(skill.id, hasSteps) }))
      .filter((skill) => skill.grades.length > 0)
      .map(({ id, slug, title, summary, prerequisites, grades }, position, skills) => ({
        id,
        slug,
        title,
        summary,
        position,
        grades,
        prerequisites: skills
          .slice(0, position)
          .flatMap((earlier) => (prerequisites.includes(earlier.slug) ? earlier.id : [])),
      }));
}

/** Every grade, by the name that it has in this standard. */
export function gradesOf(standard: StandardOutline | undefined): Grade[] {
  const own = standard?.skills.flatMap((skill) => skill.grades.map(({ grade }) => grade)) ?? [];
  return catalogue().grades.map((grade) => own.find(({ slug }) => slug === grade.slug) ?? grade);
}
