import { beforeAll, expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { pathParameters } from '#shared/kit/endpoint.ts';
import { largestId } from '#shared/kit/fields.ts';
import { newSchool } from '#tests/api/schools/new-school.ts';
import { newClass } from '#tests/support/classes.ts';
import { parentOf } from '#tests/support/parents.ts';
import { demoStaff, newStudent } from '#tests/support/people.ts';
import { newRecruiter } from '#tests/support/recruiters.ts';
import { inputsFor, usualInput } from './inputs.ts';
import { addWhatTheDemoLacks, ownedFieldsOf, someoneElses } from './owned-rows.ts';

// The demo's staff member is also a teacher.
const teaching = ['teacher', 'admin', 'staff'];
const everyone = ['student', 'parent', 'recruiter', ...teaching];

/** Who gets past the policy of a call whose path names nobody's row. The first match wins. */
const whoMay: [RegExp, string[]][] = [
  // There is no photo with that id, even for staff.
  [/photo$/, []],
  [/ \/(staff|metrics|studio\/archives)\/|POST \/studio\/standards$/, ['staff']],
  [/merging-members/, ['admin', 'staff']],
  [/recruiter\/(scholarships|entry-scores)/, ['recruiter', 'staff']],
  [/ \/recruiter\//, ['recruiter']],
  [/ \/parent\//, ['parent']],
  // Anyone may take back what they gave in another role.
  [/DELETE \/pathways|image\/delete/, everyone],
  // These decide once they have read their fields.
  [/start-basic-trial|school-invite\/resend|studio\/reports|next-activity|save-info/, everyone],
  [
    / \/(schools|classroom-app|studio|teacher-|account\/teachers|credits\/sittings)|question-preview/,
    teaching,
  ],
  [/ \/(dashboard|credits|coaching|pathways|family|school-license)|absorb-account/, ['student']],
  [/ \/(member|account|user|notifications|access|ncea|games|payments|purchase|stripe)\b/, everyone],
];

/** Staff look after the library, every scholarship and every invoice. */
const staffMay = /^\/(studio\/activities|recruiter\/scholarships)\/\{id\}|invoice$/;

const calls = domains
  .flatMap((domain) => domain.routes)
  .filter(({ openToVisitors }) => !openToVisitors)
  .map(({ endpoint }) => ({
    name: `${endpoint.method} ${endpoint.path}`,
    endpoint,
    owned: ownedFieldsOf(endpoint),
  }));

let strangers;

// Each has a real place somewhere else.
beforeAll(async () => {
  await addWhatTheDemoLacks();
  const school = await newSchool();
  const { teacher, admit } = await newClass(await school.addTeacher());
  const student = await admit(await newStudent());
  const [parent, recruiter, staff] = [await parentOf(student), await newRecruiter(), await demoStaff()];
  strangers = { student, teacher, admin: school.admin, parent, recruiter, staff };
});

const onesFor = ({ path }) => Object.fromEntries(pathParameters(path).map((name) => [name, 1]));
const outcome = ({ status, body }) => ({ status, body });

test.each(calls.filter(({ owned }) => !owned.some(({ isInPath }) => isInPath)))(
  '$name is for the roles that it should be',
  async ({ name, endpoint }) => {
    const admitted: string[] = [];
    for (const role of everyone) {
      // A stale SecurityID is refused only after the policy, so nothing is changed.
      const { status, body } = await strangers[role].attempt(endpoint, {
        ...onesFor(endpoint),
        SecurityID: 'stale',
      });
      if (![403, 404].includes(status) || body.errors.includes('out of date')) admitted.push(role);
    }
    expect(admitted).toEqual(whoMay.find(([pattern]) => pattern.test(name))?.[1]);
  },
);

test.each(calls.filter(({ owned }) => owned.some(({ isInPath }) => isInPath)))(
  '$name answers a stranger of any role as if the row did not exist',
  async ({ endpoint, owned }) => {
    const [real, unknown] = [onesFor(endpoint), onesFor(endpoint)];
    for (const { field, table } of owned)
      [real[field], unknown[field]] = [(await someoneElses(table)).id, largestId];
    for (const role of everyone.filter((each) => each !== 'staff' || !staffMay.test(endpoint.path))) {
      const answer = outcome(await strangers[role].attempt(endpoint, usualInput(endpoint, real)));
      expect([role, answer]).toEqual([
        role,
        outcome(await strangers[role].attempt(endpoint, usualInput(endpoint, unknown))),
      ]);
      expect([403, 404], role).toContain(answer.status);
    }
  },
);

const skipsUnknownIds = /(rollover|replies)$/;

const innerIds = calls.flatMap(({ name, endpoint, owned }) =>
  owned
    .filter(({ field, isInPath }) => field !== 'id' || !isInPath)
    .map((each) => ({ name, endpoint, ...each })),
);

test.each(innerIds.filter(({ endpoint }) => !/merging-members|request-access/.test(endpoint.path)))(
  "$name does nothing with someone else's $field",
  async ({ endpoint, field, table }) => {
    const { caller, path } = await inputsFor(endpoint, await newClass(), await newStudent());
    const attempt = async (id) =>
      outcome(
        await caller.attempt(endpoint, {
          ...usualInput(endpoint, path),
          [field]: field.endsWith('s') ? [id] : id,
        }),
      );
    const row = await someoneElses(table);
    const answer = await attempt(row.id);
    if (skipsUnknownIds.test(endpoint.path)) expect(answer).toEqual({ status: 200, body: {} });
    else expect([answer.status, answer]).toEqual([404, await attempt(largestId)]);
    expect(await someoneElses(table)).toEqual(row);
  },
);
