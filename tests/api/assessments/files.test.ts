import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { runSiteCommand } from '#server/cli/site-commands.ts';
import { contentOf, fileJobs, filesOf } from '#server/domains/assessments/files/index.ts';
import { readSettings } from '#server/platform/settings.ts';
import { filesApi, uploadUrl } from '#shared/assessments/files-api.ts';
import { hour, minute } from '#shared/kit/dates.ts';
import { limits } from '#shared/kit/limits.ts';
import { newStudent, newTeacher, passTimeFor } from '#tests/support/people.ts';
import { changeSettings, passTime } from '#tests/support/site.ts';
import { startBucket } from '#tests/support/stand-ins.ts';
import { fileOf, pdf, picture } from '#tests/support/uploads.ts';
import { query, sittingStudent } from './sitting-student.ts';

async function attaching() {
  const sat = await sittingStudent();
  const input = (file) => ({ id: sat.id, position: 1, file });
  return {
    ...sat,
    add: async (file) => (await sat.student.call(filesApi.add, input(file))).files,
    attempt: (file) => sat.student.attempt(filesApi.add, input(file)),
  };
}

async function bucketInUse() {
  const bucket = await startBucket();
  onTestFinished(bucket.stop);
  changeSettings(bucket.settings);
  return bucket;
}

test('a photo is turned upright, scaled down and loses its metadata', async () => {
  const { add } = await attaching();
  const photo = await sharp({ create: { width: 4000, height: 400, channels: 3, background: 'white' } })
    .withExif({ IFD0: { Artist: 'Mere at home' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Mere at home')).toBe(true);

  const [file] = await add(fileOf(photo, 'Tāne’s page.JPEG'));
  const content = await contentOf(file.id);
  expect(file).toMatchObject({ name: 'Tāne’s page.jpg', isImage: true, bytes: content.length });
  expect(await sharp(content).metadata()).toMatchObject({ format: 'jpeg', width: 300, height: 3000 });
  expect(content.includes('Mere at home')).toBe(false);
});

test('a file is what its content says, whatever it is called', async () => {
  const { id, add } = await attaching();
  await add(await picture('page.html'));
  await add(await picture('page.webp', { format: 'webp' }));
  await add(pdf('notes.png'));

  const files = await filesOf([id]);
  expect(files).toMatchObject([
    { name: 'page.png', isImage: true, responseId: id, position: 1 },
    { name: 'page.jpg', isImage: true },
    { name: 'notes.pdf', isImage: false },
  ]);
  expect((await sharp(await contentOf(files[1]!.id)).metadata()).format).toBe('jpeg');
});

test('any other file is refused with what to do, and nothing is kept', async () => {
  const { id, attempt } = await attaching();
  const whole = await (await picture('whole.jpg', { format: 'jpeg', width: 800, height: 800 })).arrayBuffer();
  const refusals = [
    ['<html><script>1</script></html>', 'print it as a PDF'],
    ['<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>', 'print it as a PDF'],
    ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'HEIC photo'],
    ['', 'empty'],
    ['%PDF-1.4\n1 0 obj', 'damaged'],
    [whole.slice(0, whole.byteLength / 2), 'damaged'],
  ] as const;
  for (const [content, advice] of refusals) {
    expect(await attempt(new File([content], 'photo.png'))).toMatchObject({
      status: 422,
      body: { errors: { file: expect.stringContaining(advice) } },
    });
  }
  expect(await filesOf([id])).toEqual([]);
});

test('a file can be 25 MB, and no more', async () => {
  const { attempt } = await attaching();
  const ofSize = (bytes) => pdf('big.pdf', 'x'.repeat(bytes - pdf('big.pdf', '').size));
  expect((await attempt(ofSize(limits.uploadBytes))).status).toBe(200);
  expect(await attempt(ofSize(limits.uploadBytes + 1))).toMatchObject({
    status: 413,
    body: { errors: expect.stringContaining('25 MB') },
  });
});

test('a question takes five files even when more come at once, and a repeat adds nothing', async () => {
  const { id, add, attempt } = await attaching();
  expect(await add(pdf())).toEqual(await add(pdf()));
  const answers = await Promise.all([1, 2, 3, 4, 5].map((number) => attempt(pdf(`${number}.pdf`))));
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject([{ status: 409 }]);
  expect(await filesOf([id])).toHaveLength(5);
});

test('adding or removing a file clears the mark given by hand, and keeps the comments', async () => {
  const { id, student, add } = await attaching();
  const mark = (annotations) =>
    query('update answers set hand_mark = 2, annotations = $2 where response_id = $1', [
      id,
      JSON.stringify(annotations),
    ]);
  const marks = () =>
    query('select hand_mark, annotations from answers where response_id = $1 order by position', [id]);

  await mark([]);
  const [{ id: fileId }] = await add(await picture());
  expect(await marks()).toMatchObject([{ hand_mark: 2 }, { hand_mark: null }]);

  await mark([{ type: 'praise', text: 'Clear', pin: { x: 0, y: 0, fileId } }]);
  expect(await student.call(filesApi.remove, { id, fileId })).toEqual({ files: [] });
  expect((await marks())[1]).toEqual({ hand_mark: null, annotations: [{ type: 'praise', text: 'Clear' }] });
});

test('files change only on a question that takes them, and only while it is being sat', async () => {
  const { id, student, add, attempt, handIn } = await attaching();
  expect(await student.statusOf(filesApi.add, { id, position: 0, file: pdf() })).toBe(409);
  expect(await student.statusOf(filesApi.add, { id, position: 2, file: pdf() })).toBe(404);
  expect((await student.fetch(uploadUrl(id, 0))).status).toBe(404);
  const [{ id: fileId }] = await add(pdf());

  await handIn();
  expect((await attempt(pdf('late.pdf'))).status).toBe(409);
  expect(await student.statusOf(filesApi.remove, { id, fileId })).toBe(409);
  expect(await student.page(uploadUrl(id, 1))).toContain('has finished');

  const overdue = await attaching();
  await passTimeFor([overdue.student], hour + minute);
  expect((await overdue.attempt(pdf())).status).toBe(409);
});

test('only the student changes a file, and only they and the class’s teachers get it', async () => {
  const { id, classroom, teacher, student, add } = await attaching();
  const [{ id: fileId }] = await add(pdf('Tāne.pdf'));
  const other = await attaching();
  const classmate = await classroom.admit(await newStudent());

  for (const reader of [student, teacher, await classroom.coTeacher('viewer')]) {
    const { body, headers } = await reader.attempt(filesApi.download, { id, fileId });
    expect(body).toContain('%PDF');
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': expect.stringMatching(/^attachment;.*T%C4%81ne\.pdf/),
      'content-security-policy': expect.stringContaining("default-src 'none'"),
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  }
  for (const stranger of [classmate, await newTeacher()])
    expect(await stranger.statusOf(filesApi.download, { id, fileId })).toBe(404);
  for (const stranger of [classmate, teacher]) {
    expect(await stranger.statusOf(filesApi.add, { id, position: 1, file: pdf() })).toBe(404);
    expect(await stranger.statusOf(filesApi.remove, { id, fileId })).toBe(404);
    expect((await stranger.fetch(uploadUrl(id, 1))).status).toBe(404);
  }
  for (const call of [filesApi.download, filesApi.remove])
    expect(await other.student.statusOf(call, { id: other.id, fileId })).toBe(404);
});

test('files go to a bucket, and the sweep takes only those of ours whose rows have gone', async () => {
  const { objects } = await bucketInUse();
  const { id, student, add } = await attaching();
  objects.set('answers/another-site', Buffer.from('theirs'));
  await add(pdf('kept.pdf'));
  const [kept, removed] = await add(pdf('removed.pdf'));
  await student.call(filesApi.remove, { id, fileId: removed.id });
  const sweep = () => fileJobs[0]!.run({} as never);

  await sweep();
  expect(objects.size).toBe(3);
  passTime(2 * hour);
  await sweep();
  expect([...objects.values()].map(String)).toEqual(['theirs', expect.stringContaining('kept.pdf')]);
  expect(String(await contentOf(kept.id))).toContain('kept.pdf');
});

test('the doctor tries the folder or the bucket, and a half-set store stops the start', async () => {
  expect(await runSiteCommand(['doctor'])).toContain('Files: ok');
  const { objects, settings } = await bucketInUse();
  expect(await runSiteCommand(['doctor'])).toContain('Files: ok, kept in the bucket school-files');
  expect(objects.size).toBe(0);

  changeSettings({ S3_ACCESS_KEY_ID: 'mistyped' });
  await expect(runSiteCommand(['doctor'])).rejects.toThrow(/Cannot keep files.*InvalidAccessKeyId/);
  for (const name of Object.keys(settings))
    expect(() => readSettings({ ...settings, [name]: '' })).toThrow('must be set together');
});
