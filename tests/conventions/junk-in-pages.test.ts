import { beforeAll, expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { newClass } from '#tests/support/classes.ts';
import { newStudent, visitor } from '#tests/support/people.ts';
import { junk } from './junk.ts';

let classroom;
let student;

beforeAll(async () => {
  [classroom, student] = [await newClass(), await newStudent()];
});

test.each(domains.flatMap((domain) => domain.pages).map(({ path }) => path))(
  '%s takes junk without failing',
  async (path) => {
    const queries = [
      'token',
      'next',
      'search',
      'to',
      'code',
      'student',
      'standard',
      'invitation',
      'role',
      'subject',
      'question',
    ];
    for (const client of [visitor(), classroom.teacher, student]) {
      for (const value of junk) {
        const query = new URLSearchParams(queries.map((name) => [name, value.slice(0, 300)]));
        for (const parameter of new Set([
          classroom.id,
          path.includes(':') ? encodeURIComponent(value) : classroom.id,
        ])) {
          expect((await client.fetch(`${path.replace(/:\w+/g, parameter)}?${query}`)).status).toBeLessThan(
            500,
          );
        }
      }
    }
  },
);
