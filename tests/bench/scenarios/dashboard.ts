import type { Bench } from '../bench.ts';
import { repeated, timesFloor } from '../rounds.ts';
import { signIn } from '../school.ts';
import { recordView } from '../view.ts';

export async function measure(bench: Bench) {
  const { site, school, floors } = bench;
  const view = await recordView(await signIn(site.url, school.student), '/dashboard');
  const load = { name: 'Dashboard view', server: site, prepare: repeated(view.replay) };
  const cost = await timesFloor(bench, load, floors.page);
  return [
    {
      ...cost,
      most: 3,
      detail: `${cost.detail}\n${school.finishedActivities} finished activities. Requests: ${view.paths.join(', ')}`,
    },
    {
      name: 'Dashboard JavaScript',
      value: view.scriptBytes / 1000,
      most: 170,
      unit: ' kB',
      detail: `${view.scriptFiles} files, compressed as sent to Chromium`,
    },
  ];
}
