import { checkNotSitting } from '#server/domains/access/index.ts';
import { attendsClass } from '#server/domains/classrooms/index.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { pathId } from '#server/platform/http/visit.ts';
import { sitApi as api } from '#shared/assessments/sit-api.ts';
import { notFound } from '#shared/kit/errors.ts';
import { printScript } from '../downloads.ts';
import { ownsScript } from '../policies.ts';
import { sittingWithId } from '../records.ts';
import { flagQuestion, openScript, saveAnswer } from './answering.ts';
import { reportIn } from './clock.ts';
import { handIn, receiptFor, upToDate } from './handing-in.ts';
import { placeIn, start } from './starting.ts';
import { assessmentsInClass } from './student-list.ts';

export const hasPlace = narrow(signedIn, async ({ member }, visit) => ({
  place: await placeIn(await sittingWithId(pathId(visit)), member.id),
}));

const ownsReleasedScript = narrow(ownsScript, (granted) => {
  if (!granted.script.releasedAt) throw notFound();
  return checkNotSitting(granted);
});

export const sitRoutes: Route[] = [
  route(api.ofClass, attendsClass, ({ member, attended }) => assessmentsInClass(member.id, attended.id)),
  route(api.start, hasPlace, async ({ member, place }, { code }) => ({
    responseId: (await start(place, member.id, code)).id,
  })),

  route(api.script, ownsScript, ({ script }) => openScript(script)),
  route(api.clock, ownsScript, async ({ script }) => reportIn(await upToDate(script))),
  route(api.save, ownsScript, ({ script }, save) => saveAnswer(script, save)),
  route(api.flag, ownsScript, ({ script }, { position, isFlagged }) =>
    flagQuestion(script, position, isFlagged),
  ),
  route(api.handIn, ownsScript, async ({ script }) => receiptFor(await handIn(script.id))),
  route(api.download, ownsReleasedScript, async ({ script }) =>
    printScript(await sittingWithId(script.sittingId), script),
  ),
];
