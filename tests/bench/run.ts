import os from 'node:os';
import path from 'node:path';
import { OperatorError } from '#server/platform/operator-error.ts';
import { type Bench, setUpBench } from './bench.ts';
import { cleanUp } from './clean-up.ts';

export interface Figure {
  name: string;
  value: number;
  /** The target, which the value may not pass. */
  most: number;
  unit: string;
  detail: string;
}

type Measure = (bench: Bench) => Promise<Figure[]>;

const scenarios = new Map(
  Object.entries(import.meta.glob<Measure>('./scenarios/*.ts', { eager: true, import: 'measure' })).map(
    ([file, measure]) => [path.basename(file, '.ts'), measure],
  ),
);

/** Runs the named scenarios, or all of them, and returns the exit status. */
export async function runBench(names: string[]) {
  let isQuitting = false;
  function quit() {
    isQuitting = true;
    void cleanUp().then(() => process.exit(130));
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, quit);
  // A closed pipe, as in `| head`, would otherwise crash the run and leave its servers behind.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', quit);
  process.on('uncaughtException', (error) => {
    console.error(error);
    quit();
  });
  try {
    return (await measureAll(names.length > 0 ? names : inOrder())).every(passes) ? 0 : 1;
  } catch (error) {
    if (!isQuitting) console.error(error instanceof OperatorError ? error.message : error);
    return 2;
  } finally {
    await cleanUp();
  }
}

/** Those that fill the database go last. */
function inOrder() {
  const lateness = (name: string) => ['exam', 'exam-with-failures', 'nation'].indexOf(name);
  return [...scenarios.keys()].sort((first, second) => lateness(first) - lateness(second));
}

async function measureAll(names: string[]) {
  if (!names.every((name) => scenarios.has(name)))
    throw new OperatorError(`The scenarios are: ${[...scenarios.keys()].join(', ')}.`);
  const bench = await setUpBench();
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, load ${os.loadavg()[0]!.toFixed(1)}`;
  console.log(`${machine}, Node ${process.versions.node}, PostgreSQL ${bench.postgres.version}\n`);

  const figures: Figure[] = [];
  for (const name of names) figures.push(...(await scenarios.get(name)!(bench)).map(print));
  return figures;
}

function print(figure: Figure) {
  const { name, value, most, unit, detail } = figure;
  console.log(
    `${passes(figure) ? 'pass' : 'MISS'}  ${name}: ${value.toFixed(2)}${unit} (target ${most}${unit})`,
  );
  console.log(`${detail.replace(/^/gm, '      ')}\n`);
  return figure;
}

function passes({ value, most }: Figure) {
  return value <= most;
}
