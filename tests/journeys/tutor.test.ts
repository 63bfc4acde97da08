import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { draftedQuestions, startModel } from '#tests/support/model.ts';
import {
  button,
  demoClient,
  field,
  heading,
  link,
  member,
  openFirstQuiz,
  region,
} from '#tests/support/steps.ts';

test('the tutor and drafting say what they are without a model, and work with one', async ({
  site,
  person,
}) => {
  const student = await person({ as: await member(site) });
  const teacher = await person({ as: await demoClient(site, 'teacher') });
  const tutor = region(student, 'Tutor');
  await openFirstQuiz(student);
  await button(student, 'Ask the tutor').click();
  await expect(tutor).toContainText('This site has no AI tutor.');
  await expect(heading(tutor, /^From /).first()).toBeVisible();
  await button(tutor, 'Reveal the next hint').click();
  await expect(heading(tutor, 'Hint 1')).toBeVisible();
  await expectAccessible(student);
  await teacher.goto('/studio');
  await link(teacher, 'Draft with AI').click();
  await expect(teacher.getByText('MODEL_URL')).toBeVisible();

  const model = await startModel();
  student.expectErrors(/ERR_CONNECTION/);
  await site.restartWith(model.settings);
  let finish;
  const waiting = new Promise((resolve) => (finish = resolve));
  model.script({ text: 'Read it aloud. ', fault: waiting, rest: 'What is being asked?' });
  await student.reload();
  await button(student, 'Ask the tutor').click();
  await field(tutor, 'Your message').fill('How do I start?');
  await button(tutor, 'Ask').click();
  await expect(tutor).toContainText('Read it aloud.');
  finish();
  await expect(tutor).toContainText('29 messages left today');
  await field(tutor, 'Your message').fill('I feel so hopeless');
  await student.keyboard.press('Enter');
  await expect(link(tutor, '1737')).toBeVisible();
  await expectAccessible(student);

  model.script(JSON.stringify({ title: 'Drafted warm-up', questions: draftedQuestions }));
  await teacher.reload();
  await expect(field(teacher, 'Skill')).toBeVisible();
  await expectAccessible(teacher);
  await field(teacher, 'How many').fill('2');
  await button(teacher, 'Draft it').click();
  await expect(field(teacher, 'Title')).toHaveValue('Drafted warm-up');
  await expect(button(teacher, /^Publish/)).toBeVisible();

  await teacher.goto('/classrooms/2?tab=settings');
  await teacher.getByLabel(/Allow it in this class/).click();
  await expect(teacher.getByText('The AI tutor is off for this class')).toBeVisible();
  model.stop();
});
