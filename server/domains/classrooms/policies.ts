import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { pathId } from '#server/platform/http/visit.ts';
import { forbidden, orNotFound } from '#shared/kit/errors.ts';
import { removedClassrooms } from './lifecycle.ts';
import { classesOf } from './student-classes.ts';
import { checkEditable, taughtClassroom } from './taught-classrooms.ts';

export const viewsClassroom = narrow(signedIn, async ({ member }, visit) => ({
  classroom: await taughtClassroom(member.id, pathId(visit)),
}));

export const editsClassroom = narrow(viewsClassroom, ({ classroom }) => ({
  classroom: checkEditable(classroom),
}));

export const ownsClassroom = narrow(viewsClassroom, ({ classroom }) => {
  if (classroom.accessType !== 'owner') throw forbidden('Only an owner of this class can do that.');
  return {};
});

export const ownsRemovedClassroom = narrow(signedIn, async ({ member }, visit) => ({
  removed: orNotFound((await removedClassrooms(member.id)).find(({ Id }) => Id === pathId(visit))),
}));

export const attendsClass = narrow(signedIn, async ({ member }, visit) => ({
  attended: orNotFound(
    (await classesOf(member.id)).find(({ id, status }) => id === pathId(visit) && status !== 'requested'),
  ),
}));
