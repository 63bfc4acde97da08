import { type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { now } from '#server/platform/clock.ts';
import { db, epochOf } from '#server/platform/db/index.ts';
import type { TimelyQuery } from '#server/platform/db/read-together.ts';
import { resultOf } from '#shared/assessments/results.ts';
import type { GradeSlug, PaperContent } from '#shared/assessments/schemas.ts';
import type { StudentAssessment } from '#shared/assessments/sit-api.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';

interface Row extends Pick<StudentAssessment, 'id' | 'title' | 'classroomName'> {
  opensAt: number;
  closesAt: number;
  isOnPaper: boolean;
  script: 'none' | 'sitting' | 'handed-in';
  /** Null until it is released. */
  marking: {
    content: PaperContent;
    grade: GradeSlug | null;
    marks: (number | null)[];
    comments: number;
  } | null;
}

type Rows = SelectQueryBuilder<Tables, 'classrooms' | 'sittings', Row>;

/** What a home page shows: those to come or under way, and results from the last fortnight. */
export const currentAssessmentsQuery: TimelyQuery<Row> = (memberId, moment) =>
  assessmentsOf(memberId).where('archivedAt', 'is', null)
    .where(sql<boolean>`(case when responses.id is null then closes_at > ${moment}
      else handed_in_at is null or responses.released_at > ${moment}::timestamptz - interval '336 hours' end)`);

export async function assessmentsInClass(
  memberId: number,
  classroomId: number,
): Promise<StudentAssessment[]> {
  return asStudentAssessments(
    await assessmentsOf(memberId).where('classrooms.id', '=', classroomId).execute(),
  ).reverse();
}

export function windowsOf(memberId: number): Promise<Omit<Row, 'marking'>[]> {
  return assessmentsOf(memberId).where('archivedAt', 'is', null).execute();
}

export function asStudentAssessments(rows: Row[]): StudentAssessment[] {
  return rows.map(({ id, title, classroomName, marking, ...row }) => {
    if (!marking) return { id, title, classroomName, result: null, ...standingOf(row) };
    const detail = marking.comments > 0 ? `marked, with ${counted(marking.comments, 'comment')}` : 'marked';
    return {
      id,
      title,
      classroomName,
      state: 'released',
      detail,
      result: resultOf(marking.content, marking.marks, marking.grade),
    };
  });
}

function standingOf({
  script,
  opensAt,
  closesAt,
  isOnPaper,
}: Pick<Row, 'script' | 'opensAt' | 'closesAt' | 'isOnPaper'>): Pick<StudentAssessment, 'state' | 'detail'> {
  if (script !== 'none')
    return { state: script, detail: script === 'sitting' ? 'not handed in yet' : 'waiting to be marked' };
  if (closesAt <= now().getTime())
    return isOnPaper
      ? { state: 'missed', detail: 'no marks recorded' }
      : { state: 'missed', detail: `closed ${formatDeadline(new Date(closesAt))}` };
  if (isOnPaper || opensAt > now().getTime())
    return {
      state: 'upcoming',
      detail: `${isOnPaper ? 'on paper,' : 'opens'} ${formatDeadline(new Date(opensAt))}`,
    };
  return { state: 'open', detail: `closes ${formatDeadline(new Date(closesAt))}` };
}

/** Someone who sat a paper once is not offered its other sittings, and a late joiner has missed none. */
export function assessmentsOf(memberId: number): Rows {
  return db()
    .selectFrom('classroomStudents as entry')
    .innerJoin('classrooms', 'classrooms.id', 'entry.classroomId')
    .innerJoin('sittings', 'sittings.classroomId', 'classrooms.id')
    .leftJoin('responses', (join) =>
      join
        .onRef('responses.sittingId', '=', 'sittings.id')
        .onRef('responses.memberId', '=', 'entry.memberId'),
    )
    .select([
      'sittings.id',
      'title',
      'name as classroomName',
      'isOnPaper',
      epochOf('opensAt').as('opensAt'),
      epochOf('closesAt').as('closesAt'),
    ])
    .select([
      sql<
        Row['script']
      >`case when responses.id is null then 'none' when handed_in_at is null then 'sitting' else 'handed-in' end`.as(
        'script',
      ),
      sql<Row['marking']>`case when responses.released_at is not null then (
        select json_build_object('content', content, 'grade', grade, 'marks', json_agg(coalesce(hand_mark, automatic_mark) order by position),
          'comments', sum(jsonb_array_length(annotations) + (answers.comment <> '')::integer) + (responses.comment <> '')::integer)
        from answers where response_id = responses.id) end`.as('marking'),
    ])
    .where('entry.memberId', '=', memberId)
    .where('removedAt', 'is', null)
    .where(
      sql<boolean>`(responses.id is not null or closes_at > joined_at and not exists (
      select from responses as sat join sittings as other on other.id = sat.sitting_id
      where sat.member_id = entry.member_id and other.common_key = sittings.common_key))`,
    )
    .orderBy('sittings.opensAt') as unknown as Rows;
}
