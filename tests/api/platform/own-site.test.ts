import { expect, onTestFinished, test } from 'vitest';
import { runSiteCommand } from '#server/cli/site-commands.ts';
import { db } from '#server/platform/db/index.ts';
import { rememberKey } from '#server/platform/site-record.ts';
import { licencesApi } from '#shared/schools/licences-api.ts';
import { demoStaff, newStudent, visitor } from '#tests/support/people.ts';
import { freePort } from '#tests/support/ports.ts';
import { changeSettings } from '#tests/support/site.ts';

test('a site without a paywall has no tabs for plans or recruiters', async () => {
  const [student, staff] = [await newStudent(), await demoStaff()];
  const pages = async () => (await student.page('/account')) + (await staff.page('/staff'));
  const tabs = />(Plan and payments|Plans and codes|Recruiters)</g;
  expect((await pages()).match(tabs)).toHaveLength(3);
  changeSettings({ PAYWALL: 'off' });
  expect((await pages()).match(tabs)).toBeNull();
});

test('staff cannot invite an admin who would be refused an account', async () => {
  const staff = await demoStaff();
  changeSettings({ SCHOOL_DOMAINS: ['school.example'] });
  const school = { schoolName: 'Closed College', adminEmail: 'head@elsewhere.example' };
  expect(await staff.attempt(licencesApi.setUpSchool, school)).toMatchObject({
    status: 422,
    body: { errors: { adminEmail: expect.stringContaining('@school.example') } },
  });
});

test('the header’s way to register keeps an invitation', async () => {
  const { actionButton } = (await visitor().fetch('/api/menu/menu-info?next=/school/invitation')).body;
  expect(actionButton.url).toBe('/register?next=%2Fschool%2Finvitation');
});

test('the doctor names every fault in one run', async () => {
  await db().updateTable('site').set({ keyCheck: 'of another key' }).execute();
  onTestFinished(rememberKey);
  changeSettings({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}`, BACKUP_DIR: 'package.json/backups' });
  await expect(runSiteCommand(['doctor'])).rejects.toThrow(
    /^SECRET_KEY is not.*\nCannot use the mail server.*\nCannot write backups.*\.$/,
  );
});
