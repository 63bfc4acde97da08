import { askedAt } from '#server/domains/games/index.ts';
import { gamesApi as api } from '#shared/games/api.ts';
import { questionType } from '#shared/questions/registry.ts';
import { newClass, standard } from './classes.ts';
import { newStudent } from './people.ts';

export async function newGame(options = {}, names = ['Ana', 'Ben']) {
  const classroom = await newClass();
  const { teacher } = classroom;
  const skills = [standard().skills[0]!.id];
  const { id } = await teacher.call(api.start, {
    id: classroom.id,
    skills,
    length: 2,
    seconds: 20,
    ...options,
  });
  const view = () => teacher.call(api.hostView, { id });

  async function join(firstName) {
    const student = await classroom.admit(await newStudent({ firstName }));
    await student.call(api.join, { id });
    return student;
  }

  async function control(action) {
    const { position, phase } = (await view()).stage;
    return (await teacher.call(api.control, { id, action, position, phase })).stage;
  }

  async function keys() {
    const { position } = (await view()).stage;
    const variant = await askedAt(id, position);
    const type = questionType(variant.type);
    return { position, right: type.rightResponse(variant), wrong: type.mistakenResponses!(variant)[0] };
  }

  const players = [];
  for (const name of names) players.push(await join(name));
  return {
    id,
    classroom,
    teacher,
    players,
    view,
    join,
    control,
    keys,
    seenBy: (student) => student.call(api.playerView, { id }),
    async ask() {
      while ((await control('next')).phase !== 'question');
    },
    async answer(student, which = 'right') {
      const { position, ...responses } = await keys();
      return student.attempt(api.answer, { id, position, response: responses[which] });
    },
  };
}
