import { opensActivity, studiesStandard } from '#server/domains/learning/index.ts';
import { teacher } from '#server/domains/members/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { narrow } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { teachingApi } from '#shared/classrooms/teaching.ts';
import { teachingPage } from '#templates/classrooms/classroom-pages.tsx';
import { presentationOf } from './presenting.ts';
import { describe, isEditable, taughtClassrooms } from './taught-classrooms.ts';

const teachesStandard = narrow(teacher, (_, visit) => studiesStandard.authorise(visit));
const presentsActivity = narrow(teacher, (_, visit) => opensActivity.authorise(visit));

export const presentRoute: Route = route(teachingApi.present, presentsActivity, ({ place }) =>
  presentationOf(place.activity),
);

export const standardTeachingPage: Page = page(
  '/standards/:number/teach',
  teachesStandard,
  async ({ member, standard }) =>
    teachingPage({
      standard,
      classrooms: (await taughtClassrooms(member.id)).filter(isEditable).map(describe),
    }),
);
