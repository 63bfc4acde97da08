import { runSql } from '#server/platform/db/index.ts';
import type { Bench } from '../bench.ts';
import { addStudents } from '../nation.ts';
import { measure as answer } from './answer.ts';
import { measure as dashboard } from './dashboard.ts';
import { measure as insights } from './insights.ts';
import { measure as saveAnswer } from './save-answer.ts';

export async function measure(bench: Bench) {
  const tenth = await costsWith(bench, 20_000);
  const whole = await costsWith(bench, 180_000);
  const { rows } = await runSql(
    'select (select count(*) from members) as members, (select count(*) from classrooms) as classes, (select count(*) from attempts) as attempts',
  );
  console.error(rows[0]);
  return whole.flatMap((figure, index) => [
    { ...figure, name: `${figure.name}, nationally` },
    {
      name: `${figure.name}, against a tenth`,
      value: figure.value / tenth[index]!.value,
      most: 1.5,
      unit: '×',
      detail: `${tenth[index]!.value.toFixed(2)}× its floor on a tenth`,
    },
  ]);
}

async function costsWith(bench: Bench, moreStudents: number) {
  console.error(`Adding ${moreStudents} students…`);
  await addStudents(moreStudents);
  const figures = [];
  for (const scenario of [dashboard, insights, answer, saveAnswer]) figures.push(...(await scenario(bench)));
  return figures.filter(({ unit }) => unit === '× floor');
}
