import { expect, test, vi } from 'vitest';
import { log } from '#server/platform/log.ts';
import { accountApi } from '#shared/account/api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { reportErrorCall } from '#shared/kit/error-report.ts';
import { limits } from '#shared/kit/limits.ts';
import { membersApi } from '#shared/members/api.ts';
import { standard } from '#tests/support/classes.ts';
import { newStudent, newTeacher, password, visitor } from '#tests/support/people.ts';
import { changeSettings } from '#tests/support/site.ts';

async function post(client, url, body, headers = {}) {
  const allHeaders = {
    'content-type': 'application/x-www-form-urlencoded',
    'x-xsrf-token': await client.securityId(),
    ...headers,
  };
  return client.fetch(url, { method: 'POST', body, headers: allHeaders });
}

test('the health check answers', async () => {
  expect(await visitor().fetch('/healthz')).toMatchObject({ status: 200, body: { status: 'ok' } });
});

test('a page sets the token, is never cached, and runs only scripts from this site', async () => {
  const client = visitor();
  const { headers, body } = await client.fetch('/');

  expect(body).toContain(
    `&quot;CSRF&quot;:&quot;${client.cookies.get('XSRF-TOKEN')}&quot;,&quot;PAYWALL_DAILY_TIME&quot;:1800`,
  );
  expect(headers.get('cache-control')).toBe('no-store');
  expect(headers.get('content-security-policy')).toMatch(
    /default-src 'self'; script-src 'self'; style-src 'self' 'nonce-/,
  );
  expect(body).toContain('not for real students');
});

test('the session cookie is hidden from scripts, and secure on an https site', async () => {
  const { email } = await newStudent();
  changeSettings({ BASE_URL: 'https://learn.school.example' });
  const { headers } = await visitor().attempt(membersApi.signIn, { login: email, password });

  expect(headers.getSetCookie().find((cookie) => cookie.startsWith('fernpath-session'))).toMatch(
    /HttpOnly; Secure; SameSite=Lax$/,
  );
});

test("a member's token cannot be planted, borrowed or sent from another site", async () => {
  const [teacher, other] = [await newTeacher(), await newTeacher()];
  expect(
    (await post(teacher, '/api/schools/classroom', 'classroomName=A', { 'sec-fetch-site': 'cross-site' }))
      .status,
  ).toBe(403);

  teacher.cookies.set('XSRF-TOKEN', await other.securityId());
  expect(await teacher.statusOf(classroomsApi.create, { classroomName: 'A' })).toBe(403);
});

test('a call takes bracket notation, JSON and a trailing slash', async () => {
  const teacher = await newTeacher();
  const { id } = standard();
  const answers = [
    await post(teacher, '/api/schools/classroom/', `classroomName=A&standards[]=${id}`),
    await post(teacher, '/api/schools/classroom', `classroomName=A&standards[0]=${id}&subjectAreaId=`),
    await post(teacher, '/api/schools/classroom', JSON.stringify({ classroomName: 'A', standards: [id] }), {
      'content-type': 'application/json',
    }),
  ];

  for (const { body } of answers) expect(body.standardsInfo).toMatchObject([{ ID: id }]);
});

test('a form past its limits is refused with the limit named', async () => {
  const tooLarge = await post(visitor(), '/api/auth/sign-in', `login=${'a'.repeat(limits.formBytes)}`);
  const tooDeep = await post(visitor(), '/api/auth/sign-in', `login${'[a]'.repeat(25)}=1`);

  expect(tooLarge).toMatchObject({ status: 413, body: { errors: expect.stringContaining('1 MB') } });
  expect(tooDeep).toMatchObject({ status: 413, body: { errors: expect.stringContaining('20') } });
});

test('assets are hashed, compressed ahead of time and immutable', async () => {
  const [, script] = /<script type="module" src="([^"]+)"/.exec(await visitor().page('/'))!;
  const { headers } = await visitor().fetch(script, { headers: { 'accept-encoding': 'br' } });

  expect(script).toMatch(/^\/assets\/.+-[\w-]{8}\.js$/);
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'br',
    'public, max-age=31536000, immutable',
  ]);
});

test('a missing chunk, call and page each get their own kind of 404', async () => {
  expect(await visitor().fetch('/assets/gone-12345678.js')).toMatchObject({ status: 404, body: 'Not Found' });
  expect(await visitor().fetch('/api/nothing')).toMatchObject({
    status: 404,
    body: { errors: expect.any(String) },
  });
  expect(await visitor().fetch('/nothing/%E0')).toMatchObject({
    status: 404,
    body: expect.stringContaining('<react-404-page'),
  });
});

test("the menu follows the member's role", async () => {
  const labels = async (client) => (await client.call(accountApi.menuInfo)).links.map(({ label }) => label);

  expect(await visitor().call(accountApi.menuInfo)).toMatchObject({
    member: false,
    actionButton: { label: 'Register', url: '/register' },
  });
  expect(await labels(await newStudent())).toEqual([
    'Home',
    'Subjects',
    'Practice tests',
    'Classes',
    'My NCEA',
  ]);
  expect(await labels(await newTeacher())).toEqual([
    'Classes',
    'Assessments',
    'Subjects',
    'Studio',
    'School',
  ]);
});

test("a browser's error reaches the log with its code", async () => {
  const warn = vi.spyOn(log, 'warn');
  const report = { code: 'ABCD-2345', message: 'Loading chunk failed', path: '/dashboard' };
  await visitor().call(reportErrorCall, report);

  expect(warn).toHaveBeenCalledWith(expect.objectContaining({ report }), expect.any(String));
  warn.mockRestore();
});
