import { uploadUrl } from '#shared/assessments/files-api.ts';
import { securityApi } from '#shared/assessments/security-api.ts';
import { markingUrl, securityUrl } from '#shared/assessments/urls.ts';
import { minute, second } from '#shared/kit/dates.ts';
import { membersApi } from '#shared/members/api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { insertScript } from '#tests/support/scripts.ts';
import { button, field, link, member, teacherWithClass } from '#tests/support/steps.ts';
import { pdf, picture } from '#tests/support/uploads.ts';

test('a student adds files from a phone, and the teacher reviews the security log', async ({
  site,
  person,
}) => {
  const { teacher, id: classroomId } = await teacherWithClass(site);
  const student = await member(site);
  const { id, sittingId, handIn } = await insertScript(site.query, {
    classroomId,
    memberId: (await student.call(membersApi.details)).id,
    startedAt: new Date(Date.now() - 40 * minute),
    security: { asksFullScreen: true, logsEvents: true, snapshots: 'screen' },
  });

  const phone = await person({ as: student, width: 390 });
  phone.expectErrors(/422|ERR_FAILED/);
  const choose = async (file: File, mimeType) =>
    phone
      .getByLabel('Add a photo or PDF')
      .setInputFiles({ name: file.name, mimeType, buffer: Buffer.from(await file.arrayBuffer()) });
  await phone.goto(uploadUrl(id, 1));
  await choose(new File(['photo'], 'IMG_1.heic'), 'image/heic');
  await expect(phone.getByRole('alert')).toContainText('save it as a JPEG');
  await choose(new File(['<html>'], 'page.png'), 'image/png');
  await expect(phone.getByRole('alert')).toContainText('not a PDF');
  await choose(await picture(), 'image/png');
  await expect(button(phone, 'working.png')).toBeVisible();

  await phone.route('**/files', (route) => route.abort(), { times: 1 });
  await choose(pdf(), 'application/pdf');
  await expect(phone.getByRole('alert')).toContainText('did not arrive');
  await expectAccessible(phone);
  await button(phone, 'Try again').click();
  await expect(link(phone, 'essay.pdf')).toBeVisible();
  await button(phone, 'Remove essay.pdf').click();
  await button(phone, 'Remove file').click();
  await expect(phone.getByText('1 of 5 files saved')).toBeVisible();

  const events = [
    { kind: 'full-screen-left', millisecondsAgo: 31 * minute },
    { kind: 'focus-lost', millisecondsAgo: 30 * minute },
    { kind: 'focus-regained', millisecondsAgo: 30 * minute - 14 * second },
    { kind: 'paste', millisecondsAgo: 12 * minute, characters: 240 },
  ].map((event) => ({ ...event, key: event.kind }));
  await student.call(securityApi.report, { id, events });
  await student.call(securityApi.consent, { id, isGiven: true });
  await student.call(securityApi.addSnapshot, { id, file: await picture() });
  await handIn(new Date());

  const page = await person({ as: teacher });
  await page.goto(securityUrl(id));
  await expect(page.getByText('The page lost focus for 14 seconds')).toBeVisible();
  await expect(page.getByText('Pasted 240 characters')).toBeVisible();
  await expect(link(page, 'Algebra test')).toHaveAttribute('href', markingUrl(sittingId, 'results'));
  await button(page, /^Snapshot at/).click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 40);
  await button(page, 'Close').click();
  await field(page, 'Note (optional)').fill('Mere pasted her own working.');
  await button(page, 'Complete review').click();
  await expect(page.getByText('Completed by Kiri Whitiora')).toBeVisible();
  await expectAccessible(page);
});
