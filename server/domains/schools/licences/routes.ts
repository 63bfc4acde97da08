import { staffMember, teacher } from '#server/domains/members/index.ts';
import { anyone, narrow, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { pathId } from '#server/platform/http/visit.ts';
import { licencesApi as api } from '#shared/schools/licences-api.ts';
import { administersSchool, asAdminOf } from '../policies.ts';
import { amendLicence, invoiceFor, issueLicence, licencesFor } from './licences.ts';
import { licenceWithId } from './records.ts';
import { closeRequest, takeOwnRequest, takeRequest } from './requests.ts';
import { schoolsForStaff, setUpSchool } from './staff.ts';

const readsLicence = narrow(signedIn, async ({ member }, visit) => {
  const licence = await licenceWithId(pathId(visit));
  await (member.isStaff ? staffMember.authorise(visit) : asAdminOf(member, licence.schoolId));
  return { licence };
});

export const licenceRoutes: Route[] = [
  route(api.registerInterest, anyone, (_, { kind, ...form }, visit) => takeRequest(visit, kind, form)),
  route(api.sendLists, anyone, (_, form, visit) => takeRequest(visit, 'lists', form)),
  route(api.askAboutPlans, teacher, ({ member }) => takeOwnRequest(member, 'plans')),

  route(api.ofSchool, administersSchool, ({ school }) => licencesFor(school.id)),
  route(api.askToRenew, administersSchool, ({ member }, { seats, purchaseOrder, message }) =>
    takeOwnRequest(member, 'renewal', {
      seats,
      message: [purchaseOrder && `Purchase order ${purchaseOrder}`, message].filter(Boolean).join('\n'),
    }),
  ),
  route(api.invoice, readsLicence, ({ licence }) => invoiceFor(licence)),

  route(api.forStaff, staffMember, schoolsForStaff),
  route(api.setUpSchool, staffMember, ({ member }, form) => setUpSchool(member.id, form)),
  route(api.issue, staffMember, ({ member }, wanted) => issueLicence(member.id, wanted)),
  route(api.amend, staffMember, ({ member }, changes) => amendLicence(member.id, changes)),
  route(api.closeRequest, staffMember, ({ member }, { id }) => closeRequest(member.id, id)),
];
