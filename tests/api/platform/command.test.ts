import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { membersApi } from '#shared/members/api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { Client } from '#tests/support/client.ts';
import { fernpath, startFernpath } from '#tests/support/command.ts';
import { password, registration, tokenIn } from '#tests/support/people.ts';
import { production } from '#tests/support/production.ts';
import { emptyDatabase } from '#tests/support/scratch.ts';

const oneLine = (words) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^fernpath: [^\\n]*${words}[^\\n]*\\n$`)),
});

test('a bad setting gets one line', async () => {
  expect(await fernpath(['start'], { PORT: 'eighty' })).toEqual(oneLine('PORT must be a whole number'));
});

test('production refuses to start without its address and secret, and workers without PostgreSQL', async () => {
  expect(await fernpath(['start'], { NODE_ENV: 'production' })).toEqual(
    oneLine('needs BASE_URL .* and SECRET_KEY'),
  );
  expect(await fernpath(['start'], { WORKERS: '2' })).toEqual(oneLine('needs DATABASE_URL'));
});

test('`check class-list` prints the students, or one line for an unusable file', async () => {
  const file = path.join(inject('scratchFolder'), 'list.csv');
  expect(await fernpath(['check', 'class-list', file])).toEqual(oneLine('There is no file'));

  fs.writeFileSync(file, '');
  expect(await fernpath(['check', 'class-list', file])).toEqual(oneLine('empty'));

  fs.writeFileSync(file, 'Surname;Given name\nParata;Tāne\n');
  expect(JSON.parse((await fernpath(['check', 'class-list', file])).stdout)).toMatchObject({
    students: [{ firstName: 'Tāne', surname: 'Parata', email: null, studentId: null }],
    problems: [],
  });
});

test('`check content` counts the bundled library, and tries the folder that it is given', async () => {
  const { status, stdout } = await fernpath(['check', 'content', 'samples']);
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { standards: 14, skills: 77, questions: 1179, problems: 0 },
  ]);
});

describe('a production site', () => {
  let settings;
  let site;

  beforeAll(async () => {
    settings = { ...(await emptyDatabase(inject('scratchFolder'))), ...production };
    site = await startFernpath(settings);
  });
  afterAll(() => site.stop());

  test('has no demo accounts, notice or gallery', async () => {
    const client = new Client(site.url);
    expect(
      await client.statusOf(membersApi.signIn, { login: demoAccounts.staff.login, password: demoPassword }),
    ).toBe(401);
    expect(await client.page('/sign-in')).not.toMatch(/demo\.example|not for real students/);
    expect((await client.fetch('/gallery')).status).toBe(404);
  });

  test('keeps its port', async () => {
    expect(await fernpath(['start'], { ...settings, PORT: new URL(site.url).port })).toEqual(
      oneLine('already in use'),
    );
  });

  test.skipIf(process.env.TEST_DATABASE_URL)(
    'locks its data folder, behind a socket that only its owner can use',
    async () => {
      expect(await fernpath(['start'], settings)).toEqual(oneLine('is locked'));
      expect(fs.statSync(path.join(settings.DATA_DIR, 'site.sock')).mode & 0o077).toBe(0);
    },
  );

  test('takes commands while it runs', async () => {
    const staff = new Client(site.url);
    const created = await fernpath(['create-staff', 'aroha@school.example'], settings);
    await staff.call(membersApi.resetPassword, { token: tokenIn(created.stdout), password });

    expect(await staff.call(membersApi.details)).toMatchObject({ isStaff: true });
    expect((await fernpath(['reset-sign-in', 'aroha@school.example'], settings)).stdout).toContain(
      '/choose-password?token=',
    );
    expect(await fernpath(['reset-sign-in', 'nobody@school.example'], settings)).toEqual(
      oneLine('No account'),
    );
    expect((await fernpath(['doctor'], settings)).stdout).toContain('Database: ok');
    expect((await fernpath(['migrate'], settings)).stdout).toContain('up to date');
  });

  test('does not make staff of someone who merely registered the address', async () => {
    const squatter = new Client(site.url);
    const { email } = registration();
    await squatter.call(membersApi.register, registration({ email }));
    await fernpath(['create-staff', email], settings);

    expect(await squatter.statusOf(membersApi.details)).toBe(401);
    expect(await squatter.statusOf(membersApi.signIn, { login: email, password })).toBe(401);
  });

  test('logs requests without their secrets', async () => {
    const client = new Client(site.url);
    const details = registration();
    await client.call(membersApi.register, details);
    await client.fetch('/confirm-email?token=a-secret-token');

    await expect.poll(() => site.output.stdout).toContain('"path":"/confirm-email"');
    for (const secret of ['a-secret-token', password, details.email, ...client.cookies.values()])
      expect(site.output.stdout).not.toContain(secret);
  });

  test('finishes a request in flight when told to stop, and then remembers its mode', async () => {
    const client = new Client(site.url);
    const body = new TransformStream();
    const writer = body.writable.getWriter();
    const headers = { 'x-xsrf-token': await client.securityId() };
    const answer = client.fetch('/api/auth/register', {
      method: 'POST',
      headers,
      body: body.readable,
      duplex: 'half',
    });
    await writer.write(Buffer.from(new URLSearchParams(registration()).toString()));
    await client.fetch('/healthz');

    const stopped = site.stop();
    await expect
      .poll(() =>
        fetch(`${site.url}/healthz`).then(
          () => 'open',
          () => 'closed',
        ),
      )
      .toBe('closed');
    await writer.close();

    expect((await answer).status).toBe(200);
    expect(await stopped).toMatchObject({ status: 0, stderr: '' });
    expect(await fernpath(['start'], { ...settings, FERNPATH_MODE: 'demo' })).toEqual(
      oneLine('belongs to a production site'),
    );
  });
});
