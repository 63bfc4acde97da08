import type { Bench } from '../bench.ts';
import { repeated, timesFloor } from '../rounds.ts';
import { seedClass, signIn } from '../school.ts';
import { recordView } from '../view.ts';

const targets = [
  { size: 30, most: 4 },
  { size: 300, most: 12 },
];

export async function measure(bench: Bench) {
  const { site, school, floors } = bench;
  const teacher = await signIn(site.url, school.teacher);
  const figures = [];
  for (const { size, most } of targets) {
    const { id, answers } = await seedClass(school.teacher, size);
    const view = await recordView(teacher, `/classrooms/${id}`);
    const cost = await timesFloor(
      bench,
      { name: `Insights for ${size} students`, server: site, prepare: repeated(view.replay) },
      floors.page,
    );
    figures.push({
      ...cost,
      most,
      detail: `${cost.detail}\n${answers} answers. Requests: ${view.paths.join(', ')}`,
    });
  }
  return figures;
}
