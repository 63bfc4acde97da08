import { student } from '#server/domains/members/index.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { rollApi as api } from '#shared/schools/roll-api.ts';
import { sentListAsFile } from '../licences/requests.ts';
import { administersSchool, usesLicence } from '../policies.ts';
import { resendToTeacher } from '../teachers/inviting.ts';
import { addFromClasses, changeRoll, newSlip, resendToStudent } from './changing.ts';
import { importIn, reportFor } from './importing.ts';
import { answerOffer, joinByLink, setLink } from './joining.ts';
import { previewRollover, rollOver } from './rollover.ts';
import { addOne, checkList, submitList } from './uploading.ts';
import { rollFor } from './view.ts';

export const rollRoutes: Route[] = [
  route(api.join, student, async ({ member }, { link }) => orNotFound(await joinByLink(member, link))),
  route(api.answerOffer, student, ({ member }, answer) => answerOffer(member.id, answer)),

  route(api.check, usesLicence, checkList),
  route(api.submit, usesLicence, submitList),
  route(api.addOne, usesLicence, addOne),
  route(api.addFromClasses, usesLicence, addFromClasses),
  route(api.sentList, usesLicence, ({ licenceId }, { type }) => sentListAsFile(licenceId, type)),
  route(api.resendToTeacher, usesLicence, ({ member, school }, { inviteId }) =>
    resendToTeacher(school, inviteId, member.id),
  ),
  route(api.resendToStudent, usesLicence, (held, { inviteId }) => resendToStudent(held, inviteId)),

  route(api.roll, administersSchool, ({ school }) => rollFor(school.id)),
  route(api.progress, administersSchool, ({ school }, { importId }) => importIn(school.id, importId)),
  route(api.report, administersSchool, ({ school }, { importId }) => reportFor(school.id, importId)),
  route(api.change, administersSchool, changeRoll),
  route(api.newSlip, administersSchool, (held, { studentId }) => newSlip(held, studentId)),
  route(api.setLink, administersSchool, ({ school }, wanted) => setLink(school.id, wanted)),
  route(api.previewRollover, administersSchool, ({ school }) => previewRollover(school.id)),
  route(api.rollOver, administersSchool, (held, { leaverIds = [] }) => rollOver(held, leaverIds)),
];
