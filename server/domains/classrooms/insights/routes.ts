import { now } from '#server/platform/clock.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { queryText } from '#server/platform/http/visit.ts';
import { insightsApi as api } from '#shared/classrooms/insights-api.ts';
import { notFound } from '#shared/kit/errors.ts';
import { reportsPage } from '#templates/classrooms/reports-page.tsx';
import { viewsClassroom } from '../policies.ts';
import { describe } from '../taught-classrooms.ts';
import { exportClass } from './export.ts';
import { answersOf, historyOf, insightsOf } from './insights.ts';
import { reportsOf } from './reports.ts';

export const insightRoutes: Route[] = [
  route(api.insights, viewsClassroom, ({ classroom }, { standardId }) => insightsOf(classroom, standardId)),
  route(api.history, viewsClassroom, ({ classroom }, { standardId }) => historyOf(classroom, standardId)),
  route(api.answers, viewsClassroom, ({ classroom }, { studentId, skillId }) =>
    answersOf(classroom, studentId, skillId),
  ),
  route(api.export, viewsClassroom, ({ classroom }, { table, format }) =>
    exportClass(classroom, table, format),
  ),
];

export const reportPage: Page = page(
  '/classrooms/:id/reports',
  viewsClassroom,
  async ({ classroom }, visit) => {
    const student = queryText(visit, 'student');
    const reports = await reportsOf(classroom, student === undefined ? undefined : Number(student));
    if (student !== undefined && reports.length === 0) throw notFound();
    return reportsPage({ classroom: describe(classroom), reports, today: now() });
  },
);
