import { checkEditable, type TaughtClassroom, taughtClassroom } from '#server/domains/classrooms/index.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import { narrow, type Policy, signedIn } from '#server/platform/http/policy.ts';
import { pathId } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { notFound, orNotFound } from '#shared/kit/errors.ts';
import { type Script, scriptWithId, type Sitting, sittingWithId } from './records.ts';

/** A sitting as one of its class's teachers holds it. */
export interface Taught {
  member: Member;
  classroom: TaughtClassroom;
  sitting: Sitting;
}

export type TaughtScript = Taught & { script: Script };

export const viewsSitting: Policy<Taught> = narrow(signedIn, ({ member }, visit) =>
  taughtSitting(member, pathId(visit)),
);

export const editsSitting = editing(viewsSitting);

/** For a path whose `{id}` is the response's. */
export const viewsScript: Policy<TaughtScript> = narrow(signedIn, ({ member }, visit) =>
  taughtScript(member, pathId(visit)),
);

export const editsScript = editing(viewsScript);

/** For a path with a class's `{id}` and a `{responseId}`. */
export const viewsScriptInClass: Policy<TaughtScript> = narrow(signedIn, async ({ member }, visit) => {
  const taught = await taughtScript(member, pathId(visit, 'responseId'));
  if (taught.classroom.id !== pathId(visit)) throw notFound();
  return taught;
});

export const editsScriptInClass = editing(viewsScriptInClass);

const findOwnScript = compiledOnce(({ id, memberId }: { id: number; memberId: number }) =>
  db().selectFrom('responses').selectAll().where('id', '=', id).where('memberId', '=', memberId),
);

/** The student's own, by the path's `{id}`, whether or not it is handed in. */
export const ownsScript = narrow(signedIn, async ({ member }, visit) => ({
  script: orNotFound((await findOwnScript({ id: pathId(visit), memberId: member.id })).rows[0]),
}));

export async function taughtScript(member: Member, id: number): Promise<TaughtScript> {
  const script = await scriptWithId(id);
  return { ...(await taughtSitting(member, script.sittingId)), script };
}

export async function taughtSitting(member: Member, id: number): Promise<Taught> {
  const sitting = await sittingWithId(id);
  return { member, sitting, classroom: await taughtClassroom(member.id, orNotFound(sitting.classroomId)) };
}

function editing<Granted extends Taught>(policy: Policy<Granted>): Policy<Granted> {
  return narrow(policy, ({ classroom }) => ({ classroom: checkEditable(classroom) }));
}
