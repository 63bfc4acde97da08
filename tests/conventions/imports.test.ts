import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

/** Lowest first. A domain may import only those before it. */
const domainOrder =
  'members notifications curriculum access learning billing classrooms schools assessments studio credits coaching games tutor pathways parents staff account'.split(
    ' ',
  );

const mayImport = {
  shared: ['shared'],
  templates: ['shared', 'templates'],
  widgets: ['shared', 'widgets'],
  server: ['shared', 'templates', 'server'],
};

const sources = Object.keys(mayImport)
  .flatMap((top) =>
    fs
      .readdirSync(top, { recursive: true, encoding: 'utf8' })
      .map((file) => `${top}/${file.replaceAll(path.sep, '/')}`),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: fs.readFileSync(file, 'utf8') }));

const imports = sources.flatMap(({ file, text }) =>
  Array.from(text.matchAll(/\b(?:from |import\(|^import )'([^']+)'/gm), ([, specifier]) => ({
    file,
    isPackage: !/^[#.]/.test(specifier),
    target: specifier.startsWith('.')
      ? path.posix.join(path.posix.dirname(file), specifier)
      : specifier.replace('#', ''),
  })),
);

const top = (file) => file.split('/')[0];
const serverDomain = (file) => /^server\/domains\/(\w+)\//.exec(file)?.[1];
const offending = (isWrong) => imports.filter(isWrong).map(({ file, target }) => `${file} imports ${target}`);

test('imports run one way between the top-level folders', () => {
  expect(imports.length).toBeGreaterThan(500);
  expect(
    offending(
      ({ file, target, isPackage }) =>
        !isPackage && target !== 'package.json' && !mayImport[top(file)].includes(top(target)),
    ),
  ).toEqual([]);
});

test('shared code needs neither React, a browser nor Node', () => {
  expect(
    offending(({ file, target, isPackage }) => top(file) === 'shared' && isPackage && target !== 'zod/mini'),
  ).toEqual([]);
  expect(
    sources.filter(
      ({ file, text }) => top(file) === 'shared' && /\b(window|document|process|Buffer)\.\w/.test(text),
    ),
  ).toEqual([]);
});

test('the kit, the platform, the runtime and the design system know no domain', () => {
  const foundation = /^(shared\/kit|server\/(platform|db)|widgets\/(runtime|ui))\//;
  const frame = /^(package\.json|templates\/(layouts|parts|emails\/email))/;
  expect(
    offending(
      ({ file, target, isPackage }) =>
        foundation.test(file) && !isPackage && !foundation.test(target) && !frame.test(target),
    ),
  ).toEqual([]);
});

test('a domain is imported through its index, and only from above', () => {
  const isWrong = ({ file, target }) => {
    const [importer, imported] = [serverDomain(file), serverDomain(target)];
    if (!imported || imported === importer) return false;
    return (
      target !== `server/domains/${imported}/index.ts` ||
      (importer && domainOrder.indexOf(importer) <= domainOrder.indexOf(imported))
    );
  };
  expect(offending(isWrong)).toEqual([]);
});

test('a domain writes only the tables of its own migrations', () => {
  const owners = new Map();
  for (const migration of fs.readdirSync('server/db/migrations')) {
    const script = fs.readFileSync(`server/db/migrations/${migration}`, 'utf8');
    for (const [, table] of script.matchAll(/create table (\w+)/g))
      owners.set(table.replaceAll('_', ''), /^\d+-([a-z]+)/.exec(migration)![1]);
  }
  const trespasses = sources.flatMap(({ file, text }) =>
    Array.from(
      text.matchAll(/(?:\.insertInto|\.updateTable|\.deleteFrom|insertMany)\(\s*'(\w+)'/g),
      ([, table]) => table,
    )
      .filter(
        (table) =>
          serverDomain(file) && table !== 'site' && owners.get(table.toLowerCase()) !== serverDomain(file),
      )
      .map((table) => `${file} writes ${table}`),
  );
  expect(trespasses).toEqual([]);
});

test('every declared widget has its file, and every widget file its declaration', () => {
  const declared = sources.flatMap(({ file, text }) =>
    top(file) === 'shared' ? Array.from(text.matchAll(/= widget\('([\w-]+)'/g), ([, name]) => name) : [],
  );
  const files = sources.flatMap(({ file }) => /([\w-]+)\.widget\.tsx$/.exec(file)?.[1] ?? []);
  expect(new Set(files)).toEqual(new Set(declared));
});
