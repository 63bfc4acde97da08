import type { Bench } from '../bench.ts';
import { percentile } from '../crowd.ts';
import { candidates, prepareExam } from '../exam.ts';
import { peakMegabytes, startCpuMeter } from '../processes.ts';

const rounds = 7;

export async function measure(bench: Bench) {
  const exam = await prepareExam(bench, 'Examiner');
  const site = await bench.startAnother();
  const starting = await exam.start(site.url);
  const meters = [site, bench.postgres].map(({ processId }) => startCpuMeter(processId));
  const { waits, errors } = await exam.save(rounds, (attempt) => attempt(site.url));
  const [node, database] = meters.map((read) => (read() / waits.length).toFixed(2));
  const handingIn = await exam.handIn(site.url);
  const memory = peakMegabytes(site.processId);
  await site.stop();
  const spread = `Median ${percentile(waits, 0.5).toFixed(0)} ms, slowest ${percentile(waits, 1).toFixed(0)} ms`;
  return [
    {
      name: `${candidates} students start`,
      value: starting,
      most: 60,
      unit: ' s',
      detail: 'Each starts and reads the paper',
    },
    {
      name: 'Saving, 95th percentile',
      value: percentile(waits, 0.95),
      most: 100,
      unit: ' ms',
      detail: `${spread}. CPU a save: Node ${node} ms, database ${database} ms`,
    },
    {
      name: 'Saves that failed or are missing',
      value: Math.max(errors, rounds * candidates - (await exam.storedOnce())),
      most: 0,
      unit: '',
      detail: `Of ${rounds * candidates}`,
    },
    {
      name: `${candidates} students hand in`,
      value: handingIn,
      most: 60,
      unit: ' s',
      detail: 'Each script is marked',
    },
    { name: 'Peak memory of the process', value: memory, most: 400, unit: ' MB', detail: 'Resident' },
  ];
}
