import { stringify } from 'yaml';
import { mediaIn } from '#shared/curriculum/media.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { asWritten } from '../drafts/layout.ts';
import { secureFileName } from './format.ts';
import type { LibraryActivity } from './parse-activity.ts';
import type { LibraryQuestion } from './parse-question.ts';
import type { LibrarySkill } from './parse.ts';

export function toYaml(value: unknown): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
}

/** A skill's folder, as `parseLibrary` reads it: the text of each file by name, and the media that go beside them. */
export function writeSkill(skill: LibrarySkill): { texts: Map<string, string>; media: string[] } {
  const { title, summary, prerequisites, secureQuestions } = skill;
  const texts = new Map<string, string>();
  const collections = skill.collections.map(({ slug, grade, activities, ...collection }) => ({
    slug,
    title: collection.title,
    grade,
    activities: activities.map((activity) => {
      const name = `${activity.slug}.${activity.type === 'resource' ? 'md' : 'yaml'}`;
      texts.set(name, activity.type === 'resource' ? writeNotes(activity) : writeActivity(activity));
      return name;
    }),
  }));
  texts.set('skill.yaml', toYaml({ title, summary, prerequisites, collections }));
  if (secureQuestions.length > 0)
    texts.set(
      secureFileName,
      toYaml(secureQuestions.map((question) => writeQuestion(question, { grade: question.grade }))),
    );
  return { texts, media: mediaIn(skill) };
}

function writeNotes({ title, minutes, markdown, content: { attachments = [] } }: LibraryActivity): string {
  const files = attachments.map(({ path, ...attachment }) => ({ ...attachment, file: path }));
  return `---\n${toYaml({ title, minutes, attachments: unlessEmpty(files) })}---\n\n${markdown?.trim()}\n`;
}

function writeActivity({ type, title, minutes, markdown, content, questions }: LibraryActivity): string {
  const { ask, cards, link, video, schedule } = content;
  return toYaml({
    type,
    title,
    minutes,
    text: markdown ?? undefined,
    ask,
    cards,
    url: link?.url,
    embed: link?.isEmbedded,
    video: video?.path,
    captions: video?.captionsPath,
    questions: unlessEmpty(
      questions.map((question, index) =>
        writeQuestion(question, {
          at: video?.checkpoints[index],
          grade: schedule?.[index]?.grade,
          schedule: schedule?.[index]?.evidence,
        }),
      ),
    ),
  });
}

function writeQuestion(question: LibraryQuestion, place: Fields): Fields {
  const { slug, type, template, stem, hints, solution } = question;
  return {
    slug,
    ...place,
    type,
    variables: template ? Object.fromEntries(template.variables) : undefined,
    constraints: unlessEmpty(template?.constraints ?? []),
    stem,
    ...asWritten(question),
    hints: unlessEmpty(hints),
    solution: solution || undefined,
  };
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
