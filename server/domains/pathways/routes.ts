import { staffMember, student } from '#server/domains/members/index.ts';
import { anyone, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { pathwaysApi } from '#shared/pathways/api.ts';
import { recruitersApi } from '#shared/pathways/recruiters-api.ts';
import { scholarshipsApi } from '#shared/pathways/scholarships-api.ts';
import { institutionNames } from './institutions.ts';
import { today } from './listings.ts';
import {
  createScholarship,
  managedBy,
  removeScholarship,
  setEntryScore,
  updateScholarship,
} from './managing.ts';
import { approvedRecruiter, manager, recruiter, withRecruiters } from './policies.ts';
import { eraseCareerProfile, pathwayOf, saveCareerProfile } from './profile.ts';
import {
  approveRecruiter,
  recruiterRequests,
  refuseRecruiter,
  requestApproval,
} from './recruiting/approval.ts';
import { interestCounts } from './recruiting/interest.ts';
import { shareWith, sharingOf, withdrawShares } from './recruiting/sharing.ts';
import { exportStudents, listStudents } from './recruiting/students.ts';
import { scholarshipsFor, setSaved } from './scholarships.ts';
import { readTypedResults } from './typed-results.ts';
import { viewFor } from './view.ts';

const approver = withRecruiters(staffMember);

export const routes: Route[] = [
  route(pathwaysApi.pathway, student, ({ member }) => pathwayOf(member.id)),
  route(pathwaysApi.saveProfile, student, ({ member }, form) => saveCareerProfile(member.id, form)),
  route(pathwaysApi.eraseProfile, signedIn, ({ member }) => eraseCareerProfile(member.id)),
  route(pathwaysApi.demo, anyone, (_, { results }) =>
    viewFor(readTypedResults(results, Number(today().slice(0, 4)))),
  ),

  route(pathwaysApi.sharing, withRecruiters(student), ({ member }) => sharingOf(member.id)),
  route(pathwaysApi.share, withRecruiters(student), ({ member }, { id, fields }) =>
    shareWith(member.id, id, fields),
  ),
  route(pathwaysApi.withdraw, signedIn, ({ member }, { id }) => withdrawShares(member.id, id)),

  route(scholarshipsApi.list, student, ({ member }) => scholarshipsFor(member.id)),
  route(scholarshipsApi.save, student, ({ member }, { id, isSaved }) => setSaved(member.id, id, isSaved)),
  route(scholarshipsApi.managed, manager, managedBy),
  route(scholarshipsApi.create, manager, createScholarship),
  route(scholarshipsApi.update, manager, (granted, form) => updateScholarship(granted, form.id, form)),
  route(scholarshipsApi.remove, manager, (granted, { id }) => removeScholarship(granted, id)),
  route(scholarshipsApi.setEntryScore, manager, setEntryScore),

  route(recruitersApi.request, withRecruiters(recruiter), ({ member }, form) =>
    requestApproval(member, form),
  ),
  route(recruitersApi.interest, approvedRecruiter, interestCounts),
  route(recruitersApi.students, approvedRecruiter, listStudents),
  route(recruitersApi.exportStudents, approvedRecruiter, (granted, { format, ...filter }) =>
    exportStudents(granted, filter, format),
  ),
  route(recruitersApi.approvals, approver, async () => ({
    requests: await recruiterRequests(),
    institutions: await institutionNames(),
  })),
  route(recruitersApi.approve, approver, ({ member }, { id, institution }) =>
    approveRecruiter(member, id, institution),
  ),
  route(recruitersApi.refuse, approver, ({ member }, { id }) => refuseRecruiter(member, id)),
];
