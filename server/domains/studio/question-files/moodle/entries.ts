import { type Entry, refuseTooMany } from '../entry.ts';
import type { Tag } from '../xml.ts';
import { categoryFrom } from './category.ts';
import { readMoodleQuestion } from './question.ts';

export function moodleEntries(quiz: Tag): Entry[] {
  const entries: Entry[] = [];
  let category: string | null = null;
  for (const question of quiz.children('question')) {
    if (question.attributes.type === 'category') {
      category = categoryFrom(question.textAt('category'));
      continue;
    }
    entries.push({
      position: `Question ${entries.length + 1}`,
      name: question.textAt('name'),
      category,
      read: (reading) => readMoodleQuestion(question, reading),
    });
    refuseTooMany(entries.length);
  }
  return entries;
}
