import sharp from 'sharp';
import { expect, test } from 'vitest';
import { missingMedia } from '#server/domains/curriculum/index.ts';
import { sweepMediaJob } from '#server/domains/studio/uploads.ts';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { day } from '#shared/kit/dates.ts';
import { limits } from '#shared/kit/limits.ts';
import { learningApi } from '#shared/learning/api.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { newPaper, sum } from '#tests/support/papers.ts';
import { newStudent, newTeacher } from '#tests/support/people.ts';
import { passTime } from '#tests/support/site.ts';
import { asked, newStandard, newTopic, subRip, uploadInParts, video } from '#tests/support/studio.ts';
import { fileOf, pdf, picture } from '#tests/support/uploads.ts';

const nameOf = async (author, file, endpoint = editingApi.uploadFile) =>
  (await author.call(endpoint, { file })).name;

function padded(content: Buffer, bytes: number) {
  const filler = Buffer.alloc(bytes, 'x');
  filler.writeUInt32BE(bytes);
  filler.write('free', 4);
  return Buffer.concat([content, filler]);
}

function recoded(from: string, to: string) {
  const changed = Buffer.from(video);
  changed.write(to, changed.indexOf(from, changed.indexOf('stsd'), 'latin1'), 'latin1');
  return changed;
}

test('a video goes up in parts, with SRT captions, and a student gets any range of it', async () => {
  const [made, student] = [await newStandard(), await newStudent()];
  const content = padded(video, limits.partBytes);
  const { name } = await made.author.call(editingApi.finishVideo, {
    parts: await uploadInParts(made.author, content),
  });
  const captions = await nameOf(
    made.author,
    fileOf(Buffer.from(subRip), 'words.srt'),
    editingApi.uploadCaptions,
  );
  const { id } = await made.published('video', {
    video: name,
    captions,
    questions: [{ ...asked(sum('1 + 1?', '2'))[0], at: 3 }],
  });
  await made.moveTo('published');

  const played = (await student.call(learningApi.activity, { id })).video;
  expect(played).toMatchObject({ checkpoints: [3], transcript: [{ start: 1, text: 'Tēnā koe. Is x < 3?' }] });
  expect(await student.page(played.captionsUrl)).toMatch(/^WEBVTT\n\n1\n00:00:01\.000 --> 00:00:04\.000/);
  for (const [start, end] of [
    [0, 1],
    [limits.partBytes - 5, limits.partBytes + 5],
  ] as const) {
    const { status, bytes } = await student.fetch(played.url, {
      headers: { range: `bytes=${start}-${end}` },
    });
    expect([status, bytes()]).toEqual([206, content.subarray(start, end + 1)]);
  }
  expect((await student.fetch(played.url)).bytes().equals(content)).toBe(true);
  expect((await student.fetch(played.url, { headers: { range: 'bytes=99999999-' } })).status).toBe(416);
  expect((await student.fetch(`/media/${name}`)).status).toBe(404);
});

test.each([
  ['HEVC', () => recoded('avc1', 'hvc1'), /HEVC.*H\.264/],
  ['10-bit colour', () => recoded('avcC', 'avcC\x01\x6e'), /10-bit.*H\.264/],
  ['AVI', () => Buffer.from('RIFF\0\0\0\0AVI LIST'.padEnd(64), 'latin1'), /cannot play.*H\.264/],
  ['a web page', () => Buffer.from('<script>alert(1)</script>'), /cannot play/],
  ['half a file', () => video.subarray(0, 100_000), /damaged or unfinished/],
])('%s is refused as a video, with advice', async (_, make, advice) => {
  const teacher = await newTeacher();
  expect(
    await teacher.attempt(editingApi.finishVideo, { parts: await uploadInParts(teacher, make()) }),
  ).toMatchObject({
    status: 422,
    body: { errors: { file: expect.stringMatching(advice) } },
  });
});

test('missing parts, too many parts and a file that is not captions are refused', async () => {
  const teacher = await newTeacher();
  const [part] = await uploadInParts(teacher, video);
  for (const parts of [['0'.repeat(32)], [part, part], Array(513).fill(part)])
    expect(await teacher.statusOf(editingApi.finishVideo, { parts })).toBe(422);
  expect(await teacher.statusOf(editingApi.uploadCaptions, { file: pdf() })).toBe(422);
});

test('a picture is resized and loses its metadata, and HTML and SVG are never taken', async () => {
  const teacher = await newTeacher();
  const photo = sharp({ create: { width: 3200, height: 800, channels: 3, background: 'green' } }).withExif({
    IFD0: { Artist: 'Kiri' },
  });
  const name = await nameOf(teacher, fileOf(await photo.jpeg().toBuffer(), 'photo.jpg'));
  const { headers, bytes } = await (await newStudent()).fetch(`/media/${name}`);
  expect([headers.get('content-type'), headers.get('x-content-type-options')]).toEqual([
    'image/jpeg',
    'nosniff',
  ]);
  const { width, exif } = await sharp(bytes()).metadata();
  expect([width, exif]).toEqual([1600, undefined]);

  for (const text of [
    '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
    '<!doctype html><script>alert(1)</script>',
  ])
    expect(
      await teacher.statusOf(editingApi.uploadFile, { file: fileOf(Buffer.from(text), 'picture.png') }),
    ).toBe(422);
});

test('markup in notes never runs, and an attachment is a download under its title', async () => {
  const { author, published } = await newTopic();
  const [image, file] = [await nameOf(author, await picture()), await nameOf(author, pdf())];
  const text = `![A "kea"](${image}) <img src="https://elsewhere.example/a.png" alt="Spy" onerror="alert(1)"> <svg onload="alert(1)"></svg> [link](javascript:alert(1))`;
  const { id } = await published('resource', { text, attachments: [{ title: 'Mahi kāinga', file }] });
  const { html, attachments } = await author.call(learningApi.activity, { id });
  expect(html).toContain(`<img src="/media/${image}" alt="A &quot;kea&quot;" />`);
  expect(html).not.toMatch(/alert|elsewhere|<svg/);
  expect((await author.fetch(attachments[0].url)).headers.get('content-disposition')).toMatch(
    /^attachment.*Mahi%20k%C4%81inga\.pdf/,
  );
});

test('a question’s picture is printed with its paper', async () => {
  const teacher = await newTeacher();
  const { id } = await newPaper(teacher, {
    questions: [sum(`How wide?\n\n![A box](${await nameOf(teacher, await picture())})`, '40')],
  });
  expect((await teacher.download(papersApi.print, { id })).toString('latin1')).toContain('/Subtype /Image');
});

test('after a week, only the uploads that something names are kept', async () => {
  const { author, draft } = await newTopic();
  const [used, unused] = [await nameOf(author, pdf('used.pdf')), await nameOf(author, pdf('unused.pdf'))];
  await draft('resource', { attachments: [{ title: 'Sheet', file: used }] });
  await sweepMediaJob.run({});
  expect(await missingMedia([used, unused])).toEqual([]);
  passTime(8 * day);
  await sweepMediaJob.run({});
  expect(await missingMedia([used, unused])).toEqual([unused]);
});
