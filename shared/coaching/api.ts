import { endpoint, done } from '#shared/kit/endpoint.ts';
import { chosenId, id, localDate } from '#shared/kit/fields.ts';
import { coachingView, goalSettings } from './schemas.ts';

export const coachingApi = {
  read: endpoint({
    method: 'GET',
    path: '/coaching',
    summary: "The student's goal, exam dates and this week's plan, which is made if it is out of date",
    input: {},
    output: coachingView,
  }),
  saveGoal: endpoint({
    method: 'POST',
    path: '/coaching/goal',
    summary: 'Set the goal and the minutes a week',
    input: goalSettings.shape,
    output: done,
  }),
  saveExam: endpoint({
    method: 'POST',
    path: '/coaching/exams',
    summary: 'Set or move the day on which a standard is assessed',
    input: { standardId: chosenId('Choose a standard.'), date: localDate },
    output: done,
  }),
  removeExam: endpoint({
    method: 'POST',
    path: '/coaching/exams/remove',
    summary: 'Forget the exam date of a standard',
    input: { standardId: id },
    output: done,
  }),
};
