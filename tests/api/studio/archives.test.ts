import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { catalogue, changingCatalogue, installLibrary } from '#server/domains/curriculum/index.ts';
import { readFiles } from '#server/domains/curriculum/library/files.ts';
import { importContent } from '#server/domains/studio/index.ts';
import { bufferSource } from '#server/platform/byte-source.ts';
import { db } from '#server/platform/db/index.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { openZip } from '#server/platform/zip.ts';
import { activitiesOf } from '#shared/curriculum/outline.ts';
import { learningApi } from '#shared/learning/api.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { exchangeApi } from '#shared/studio/exchange-api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { standard } from '#tests/support/classes.ts';
import { sum } from '#tests/support/papers.ts';
import { demoStaff, newStudent } from '#tests/support/people.ts';
import { zipOf } from '#tests/support/question-files.ts';
import { openQuiz } from '#tests/support/quizzes.ts';
import { asked, editorOf, newStandard, uploadInParts } from '#tests/support/studio.ts';
import { picture } from '#tests/support/uploads.ts';

async function filesIn(archive) {
  const files = {};
  for (const [name, entry] of await openZip(bufferSource(archive)))
    files[name] = await buffer(entry.chunks());
  return files;
}

async function archived() {
  const made = await newStandard();
  const { name } = await made.author.call(editingApi.uploadFile, { file: await picture() });
  const notes = await made.published('resource', { text: `![A box](${name}) as it was` }, 'Notes');
  const quiz = await made.published('quiz', { questions: asked(sum('What is 3 + 4?', '7')) }, 'Quiz');
  await made.moveTo('published');
  const download = () => made.author.download(exchangeApi.archive, { id: made.id });
  const check = async (zip) =>
    made.author.attempt(exchangeApi.checkArchive, { parts: await uploadInParts(made.author, zip) });
  return { ...made, notes, quiz, download, check, archive: await download() };
}

test('the library’s own standard survives an archive with nothing to change', async () => {
  const archive = await (await demoStaff()).download(exchangeApi.archive, { id: standard().id });
  expect(Object.keys(await filesIn(archive))).toEqual(
    expect.arrayContaining(['archive.yaml', '91261/indices/secure.yaml', expect.stringMatching(/\.mp4$/)]),
  );
  expect(await importContent(bufferSource(archive))).toBe('Algebra 91261 already matches the archive.');
});

test('restoring shows its changes first, and keeps students’ progress and what it replaces', async () => {
  const { author, archive, notes, quiz, download, published, id } = await archived();
  const student = await newStudent();
  await (await openQuiz(student, quiz.id)).finish();
  await notes.save({ text: 'Rewritten' });
  await notes.publish();
  await published('resource', { text: 'Later' }, 'Extra');
  await author.call(treeApi.setRemoved, { id, kind: 'activities', partId: quiz.id, isRemoved: true });

  const parts = await uploadInParts(author, archive);
  const { changes, fingerprint } = await author.call(exchangeApi.checkArchive, { parts });
  expect(changes).toEqual([
    { kind: 'changed', what: 'Skill: First skill', detail: 'Collections' },
    { kind: 'changed', what: 'First skill: Notes', detail: 'Text' },
    { kind: 'added', what: 'First skill: Quiz', detail: '' },
    { kind: 'removed', what: 'First skill: Extra', detail: '' },
  ]);
  expect((await notes.read()).published.text).toBe('Rewritten');
  expect(await author.statusOf(exchangeApi.restore, { parts, fingerprint: 'of another preview' })).toBe(409);

  await author.call(exchangeApi.restore, { parts, fingerprint });
  expect((await download()).equals(archive)).toBe(true);
  expect(await student.call(learningApi.complete, { id: quiz.id })).toMatchObject({ highScore: 100 });
  expect(await notes.history()).toMatchObject([
    { kind: 'restored' },
    { document: { text: 'Rewritten' } },
    {},
  ]);
});

test('an archive that is unsound in any way changes nothing', async () => {
  const { archive, check, download, number } = await archived();
  const files = await filesIn(archive);
  const named = (pattern) => Object.keys(files).find((name) => pattern.test(name))!;
  const edited = (name, from, to) =>
    zipOf({
      ...files,
      [named(/notes/)]: String(files[named(/notes/)]).replace('as it was', 'changed'),
      [name]: String(files[name]).replace(from, to),
    });
  const escaping = Buffer.from(
    (await zipOf({ ...files, 'xx/outside.md': 'Hello' }))
      .toString('latin1')
      .replaceAll('xx/outside', '../outside'),
    'latin1',
  );
  const cases: [Buffer, RegExp][] = [
    [archive.subarray(0, -40), /damaged or unfinished/],
    [await zipOf({ 'notes.md': 'Hello' }), /not a Fernpath content archive/],
    [await edited('archive.yaml', '1', '2'), /newer Fernpath/],
    [await edited('archive.yaml', /.+/s, '{[ *a'), /archive\.yaml is damaged/],
    [await edited(named(/quiz/), /answer: .*/, 'answer: seven'), /Quiz: Question 1/],
    [await edited('curriculum.yaml', 'credits: 2', 'credits: 99999999999'), /credits/],
    [
      await zipOf({
        ...files,
        [`${number}/${named(/notes/).split('/')[1]}/run.png`]: '<svg onload="alert(1)"/>',
      }),
      /run\.png.*not a PDF/,
    ],
    [escaping, /outside its own folder/],
  ];
  for (const [zip, reason] of cases)
    expect(await check(zip)).toMatchObject({
      status: 422,
      body: { errors: { file: expect.stringMatching(reason) } },
    });
  expect((await download()).equals(archive)).toBe(true);
});

test('an archive that says it unpacks to over 2 GB is refused unread', async () => {
  const { check } = await archived();
  const zip = await zipOf({ 'archive.yaml': 'x'.repeat(100) });
  zip.writeUInt32LE(3e9, zip.indexOf('PK\x01\x02') + 24);
  expect(await check(zip)).toMatchObject({ status: 413, body: { errors: expect.stringContaining('2 GB') } });
});

test('an archive that was unpacked, given a picture by hand and zipped again is restored', async () => {
  const { archive, notes } = await archived();
  const files = Object.entries(await filesIn(archive));
  const [path, text] = files.find(([name]) => name.endsWith('.md'))!;
  files.push([
    path.replace(/[^/]+$/, 'kea.png'),
    Buffer.from(await (await picture('kea.png', { width: 9 })).arrayBuffer()),
  ]);
  files.push([path, `\uFEFF${String(text)}\n![A kea](kea.png)\n`.replaceAll('\n', '\r\n')]);
  await importContent(
    bufferSource(
      await zipOf(Object.fromEntries(files.map(([name, content]) => [`My copy/${name}`, content as Buffer]))),
    ),
  );
  expect((await notes.read()).published.text).toMatch(/!\[A kea\]\([0-9a-f]{32}\.png\)$/);
});

test('a new library updates what staff have not touched, and leaves what they have', async () => {
  const release = (word, names) => {
    const files = readFiles(libraryFolder);
    files.set(
      'curriculum.yaml',
      files.get('curriculum.yaml')!.replace(/^( +)(- )?number: .91256.$/m, '$&\n$1  skills: [lines]'),
    );
    files.set(
      '91256/lines/skill.yaml',
      `title: Lines ${word}\ncollections: [{ slug: all, title: All, grade: achieved, activities: [${names.map((name) => `${name}.md`).join()}] }]`,
    );
    for (const name of names)
      files.set(`91256/lines/${name}.md`, `---\ntitle: ${name} ${word}\nminutes: 3\n---\nText`);
    return installLibrary(files);
  };
  const { id } = standard('91256');
  onTestFinished(async () => {
    await changingCatalogue(() =>
      db().updateTable('standards').set({ stage: 'draft' }).where('id', '=', id).execute(),
    );
    await installLibrary();
  });
  await release('one', ['edited', 'removed', 'untouched', 'dropped']);
  const activities = () => activitiesOf(catalogue().standardsById.get(id)!);
  const [staff, [edited, removed]] = [await demoStaff(), activities()];
  const editor = editorOf(staff, edited!.id);
  await editor.save({ title: 'By staff' });
  await editor.publish();
  await staff.call(treeApi.setRemoved, { id, kind: 'activities', partId: removed!.id, isRemoved: true });

  await release('two', ['edited', 'removed', 'untouched', 'fresh']);
  expect(activities().map(({ title }) => title)).toEqual(['By staff', 'untouched two', 'fresh two']);
  expect(catalogue().standardsById.get(id)!.skills[0]!.title).toBe('Lines two');
  expect(await editor.history()).toMatchObject([
    { kind: 'published' },
    { kind: 'found', document: { title: 'edited one' } },
  ]);
});
