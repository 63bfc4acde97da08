import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { seedOriginal } from './demo-copy.ts';
import { linesIn, removeScratch } from './scratch.ts';

let folder;
let seeding;

export function setup(project) {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'fernpath-'));
  project.provide('scratchFolder', folder);
  // The unit tests run meanwhile.
  seeding = seedOriginal();
}

export async function teardown() {
  await seeding;
  const missing = process.env.EVERY_CALL_MUST_SUCCEED ? callsThatNeverSucceeded() : [];
  await removeScratch(folder);
  if (missing.length === 0) return;
  process.stderr.write(`No test saw these calls succeed:\n${missing.join('\n')}\n`);
  process.exitCode = 1;
}

function callsThatNeverSucceeded() {
  const succeeded = new Set(linesIn(path.join(folder, 'succeeded')));
  const { paths } = JSON.parse(fs.readFileSync('docs/openapi.json', 'utf8'));
  return Object.entries<object>(paths)
    .flatMap(([url, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${url}`))
    .filter((call) => !succeeded.has(call));
}
