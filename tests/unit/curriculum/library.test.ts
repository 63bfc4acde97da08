import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { disagreementWith, questionsByName } from '#server/domains/curriculum/library/blind-solving.ts';
import { bundledLibrary } from '#tests/support/library-questions.ts';

const mathematics = ['32406', '91947', '91261', '91262', '91267', '91259', '91578'];
const standards = [...mathematics, '32403', '92022', '91171', '91166', '91159', '91100', 'DEMO101'];
const isNumerical = ({ type }) => type === 'number' || type === 'quantity';

describe.each(standards)('%s', (number) => {
  const skills = bundledLibrary().skills.filter(({ standardNumber }) => standardNumber === number);
  const activities = skills.flatMap(({ collections }) => collections.flatMap((each) => each.activities));
  const questions = [...questionsByName(skills)];
  const namesOf = (isAtFault) =>
    questions.filter(([, question]) => isAtFault(question)).map(([name]) => name);

  test('has five skills with prerequisites, flashcards, and ends in one practice paper', () => {
    expect(skills.length).toBeGreaterThanOrEqual(5);
    expect(skills.flatMap(({ prerequisites }) => prerequisites)).not.toEqual([]);
    expect(activities.map(({ type }) => type)).toContain('flashcards');
    expect(activities.filter(({ type }) => type === 'paper')).toEqual([activities.at(-1)]);
    expect(skills.flatMap(({ secureQuestions }) => secureQuestions).length >= 10).toBe(
      mathematics.includes(number),
    );
  });

  test('teaches each skill at each grade, with enough questions to become secure without a repeat', () => {
    for (const { slug, collections } of skills) {
      for (const grade of ['achieved', 'merit', 'excellence']) {
        const own = collections.filter((each) => each.grade === grade).flatMap((each) => each.activities);
        const asked = own.find(({ type }) => type === 'quiz')?.questions ?? [];
        const isEnough =
          asked.length >= (asked.every(({ template }) => template) ? 2 : 5) ||
          (asked.length >= 3 && asked.some(({ template }) => template));
        expect([slug, grade, own[0]?.type, isEnough]).toEqual([slug, grade, 'resource', true]);
      }
    }
  });

  test('gives every question a hint and a solution, and randomises what is numerical', () => {
    expect(namesOf(({ hints, solution }) => hints.length === 0 || solution === '')).toEqual([]);
    expect(namesOf((question) => isNumerical(question) && !question.template)).toEqual([]);
  });

  test('marks right the model-labelled answers that were worked out without its keys', () => {
    const answers = parseYaml(
      fs.readFileSync(new URL(`blind-answers/${number}.yaml`, import.meta.url), 'utf8'),
    );
    expect(Object.keys(answers).toSorted()).toEqual(questions.map(([name]) => name).toSorted());
    expect(
      questions
        .map(([name, question]) => [name, disagreementWith(question, answers[name])])
        .filter(([, found]) => found),
    ).toEqual([]);
  });
});
