import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { masteryQuery } from '#server/domains/learning/index.ts';
import { forgetChatsJob } from '#server/domains/tutor/chats.ts';
import { lockForSitting } from '#server/domains/access/index.ts';
import { fromNow } from '#server/platform/clock.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { day, hour } from '#shared/kit/dates.ts';
import { tutorApi as api } from '#shared/tutor/api.ts';
import { newClass } from '#tests/support/classes.ts';
import { startModel } from '#tests/support/model.ts';
import { newStudent, newTeacher, passTimeFor } from '#tests/support/people.ts';
import { openQuiz, startTest } from '#tests/support/quizzes.ts';
import { changeSettings } from '#tests/support/site.ts';

let model;
beforeAll(async () => {
  model = await startModel();
});
beforeEach(() => changeSettings(model.settings));
afterAll(() => model.stop());

async function stuckStudent() {
  const student = await newStudent({ firstName: 'Tāne', lastName: 'Parata' });
  const quiz = await openQuiz(student);
  const position = quiz.keys.findIndex((key) => key.text);
  const place = { id: quiz.run.id, position };
  async function ask(message = 'How do I start?') {
    const text = (await student.download(api.ask, { ...place, message })).toString();
    const lines = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    return { text, lines, ...lines.at(-1).chat, last: lines.at(-1).chat.messages.at(-1) };
  }
  return { student, quiz, place, position, ask, key: quiz.keys[position].text };
}

test('a reply streams, from the notes, the question and the attempts, with no name, email or key', async () => {
  const { student, quiz, position, ask, key } = await stuckStudent();
  await quiz.answer(position, 1, quiz.mistake(position));
  model.script('Look at the <b onclick="x">first</b> [term](https://a.example). What is \\(x\\) there?');
  const { lines, messages, messagesLeft } = await ask(
    `I am tane Parata, ${student.email}, 021 555 1234. Help`,
  );
  expect(lines.map(({ replyHtml }) => replyHtml?.includes('katex'))).toEqual([false, true, undefined]);
  expect(messages.map(({ author }) => author)).toEqual(['student', 'model']);
  expect(messages[1].text).not.toMatch(/onclick|href/);
  expect(messagesLeft).toBe(29);

  const sent = model.requests.at(-1);
  expect(sent.authorization).toBe('Bearer model-key');
  expect(sent.messages[0].content).toMatch(/# Notes\n\S[^]*# Question\n\S[^]*marked wrong/);
  expect(sent.messages[0].content).toContain(quiz.mistake(position).text);
  expect(sent.messages[0].content).not.toContain('Worked solution\n');
  expect(sent.messages[0].content.split('# Question')[1]).not.toContain(`\n${key}\n`);
  expect(sent.messages[1].content).toBe('I am [name] [name], [email] [phone]. Help');
});

test('a reply that gives away the answer is held back until the question is finished', async () => {
  const { quiz, position, ask, key } = await stuckStudent();
  const leak = `Work on it in turn. The answer is $${key}$. Done.`;
  model.script(leak, leak);
  const held = await ask();
  expect(held.text).not.toContain('The answer is');
  expect(held.last).toMatchObject({ author: 'note', text: expect.stringContaining('held back') });
  await quiz.answer(position, 1, null);
  expect((await ask()).last.text).toContain('The answer is');
});

test('the model never says whether an answer is right', async () => {
  const { ask, key } = await stuckStudent();
  model.script('Yes, well done!');
  expect((await ask(`I think the answer is $${key}$`)).text).not.toContain('well done');
  model.script('Yes, correct!', 'Expand it.');
  expect((await ask('is it 12345?')).text).not.toContain('Yes, correct');
  expect((await ask('how do I check my answer?')).last.text).toContain('Expand it.');
  const asked = model.requests.length;
  expect((await ask('Is the answer 5?')).last.text).toContain('does not mark');
  expect(model.requests).toHaveLength(asked);
});

test('using it counts as a hint', async () => {
  const { student, quiz, position, ask } = await stuckStudent();
  await ask();
  expect((await quiz.answer(position, 1, quiz.keys[position])).question.outcome).toBe('right');
  expect(await masteryQuery(student.id).execute()).toMatchObject([{ recent: [false] }]);
});

test.each([
  [{ fault: 'silence' }, 'took too long'],
  [{ status: 429 }, 'is busy'],
  [{ status: 500 }, 'did not answer properly'],
  [{ fault: 'garbage' }, 'did not answer properly'],
  [{ text: 'Start wi', fault: 'cut' }, 'did not answer properly'],
  [{ text: 'Start wi', fault: 'unfinished' }, 'was cut off'],
  [{ text: '' }, 'nothing to say'],
])('a model that fails with %j costs no message and no hint', async (reply, words) => {
  changeSettings({ MODEL_TIMEOUT: 1 });
  const { student, quiz, position, ask } = await stuckStudent();
  model.script(reply);
  expect(await ask()).toMatchObject({
    messagesLeft: 30,
    last: { author: 'note', text: expect.stringContaining(words) },
  });
  await quiz.answer(position, 1, quiz.keys[position]);
  expect(await masteryQuery(student.id).execute()).toMatchObject([{ recent: [true] }]);
});

test('the allowance runs out and returns the next day, and chats are forgotten after 30', async () => {
  changeSettings({ TUTOR_DAILY_MESSAGES: 1 });
  const { student, place, ask } = await stuckStudent();
  const statuses = await Promise.all(
    [1, 2].map(() => student.statusOf(api.ask, { ...place, message: 'Help' })),
  );
  expect(statuses.sort((first, second) => first - second)).toEqual([200, 429]);
  await passTimeFor([student], 25 * hour);
  expect((await ask()).messages).toHaveLength(4);
  await passTimeFor([student], 31 * day);
  await forgetChatsJob.run({});
  expect((await student.call(api.chat, place)).messages).toEqual([]);
});

test('a sign of distress brings up help, and never reaches the model', async () => {
  const { student, place, ask } = await stuckStudent();
  expect((await ask('i want to die')).last.author).toBe('support');
  await ask();
  for (let sent = 0; sent < 10; sent++) await ask('Is the answer 5?');
  expect((await ask('I want to kill myself')).last.author).toBe('support');
  expect(JSON.stringify(model.requests.at(-1))).not.toContain('want to die');
  expect((await student.call(api.passages, { ...place, words: 'I hate myself' })).needsSupport).toBe(true);
});

test('a teacher switches it off for a class', async () => {
  const { student, place } = await stuckStudent();
  const { id, teacher, admit, coTeacher } = await newClass();
  await admit(student);
  expect(await (await coTeacher('viewer')).statusOf(classroomsApi.setTutor, { id, allowsTutor: false })).toBe(
    403,
  );
  await teacher.call(classroomsApi.setTutor, { id, allowsTutor: false });
  expect((await student.call(api.chat, place)).withoutAi).toContain('12 Maths');
  expect(await student.statusOf(api.ask, { ...place, message: 'Help' })).toBe(409);
});

test('it is closed in a test, in an assessment, without free time, and to anyone else', async () => {
  const { student, place } = await stuckStudent();
  const asking = { ...place, message: 'Help' };
  expect(await student.statusOf(api.ask, { ...asking, message: ' ' })).toBe(422);
  expect(await student.statusOf(api.ask, { ...asking, id: (await startTest(student)).id })).toBe(409);
  expect(await (await newTeacher()).statusOf(api.chat, place)).toBe(404);
  changeSettings({ PAYWALL_DAILY_TIME: 0 });
  expect(await student.statusOf(api.ask, asking)).toBe(402);
  await lockForSitting(student.id, '/sit/1', fromNow(hour));
  for (const call of [api.ask, api.chat, api.passages])
    expect(await student.statusOf(call, asking)).toBe(403);
});

test('with no model it offers the notes, and no subject area has AI tutoring', async () => {
  const { student, place } = await stuckStudent();
  const teacher = await newTeacher();
  expect(await teacher.call(classroomsApi.subjectAreas, { hasAITutoringOnly: true })).not.toEqual([]);
  changeSettings({ MODEL_URL: undefined });
  expect(await teacher.call(classroomsApi.subjectAreas, { hasAITutoringOnly: true })).toEqual([]);
  expect((await student.call(api.chat, place)).withoutAi).toBe('This site has no AI tutor.');
  expect(await student.statusOf(api.ask, { ...place, message: 'Help' })).toBe(409);
  expect((await student.call(api.passages, place)).passages).toHaveLength(2);
  expect((await student.call(api.passages, { ...place, words: 'photosynthesis' })).passages).toEqual([]);
});
