// For checking keys: someone answers each question from its prompt alone, and the marker judges their answers.
import { createHash } from 'node:crypto';
import { isRecord } from '#shared/kit/form-codec.ts';
import { piecesIn } from '#shared/questions/draft-pieces.ts';
import type { Fields, Typesetter } from '#shared/questions/question-type.ts';
import { questionType } from '#shared/questions/registry.ts';
import { type Question, variantOf } from '#shared/questions/variant.ts';
import type { LibrarySkill } from './parse.ts';

type Posed = Question & { seed: number; introduction?: string };

const asSource: Typesetter = { block: (text) => text, inline: (text) => text, spoken: (text) => text };

/** Every question by its name, which is its file without the ending, and then its slug. */
export function questionsByName(skills: LibrarySkill[]): Map<string, Posed> {
  const named = skills.flatMap(({ collections, secureQuestions }) => [
    ...collections
      .flatMap(({ activities }) => activities)
      .flatMap(({ file, type, markdown, questions }) =>
        questions.map((question, index) => ({
          ...question,
          file,
          introduction: (type === 'paper' && index === 0 && markdown) || undefined,
        })),
      ),
    ...secureQuestions,
  ]);
  return new Map(
    named.map((question) => {
      const name = `${question.file.replace(/\.yaml$/, '')}/${question.slug}`;
      // With one seed for all, every right option would be shuffled to the same letter.
      return [name, { ...question, seed: createHash('sha256').update(name).digest().readUInt16BE() }];
    }),
  );
}

/** What a student is shown, with a letter on each thing that they choose or put in order. */
export function promptOf({ introduction, seed, ...question }: Posed): Fields {
  const { type, stem, prompt } = variantOf(question, seed);
  // Its view is a picture, which says less than what the picture was drawn from.
  if (type === 'plot' || type === 'drawing') return { type, stem, ...(prompt as Fields) };
  return {
    type,
    introduction,
    stem,
    ...(plainly(questionType(type).present(prompt, seed, asSource), type) as Fields),
  };
}

/** Null if the marker agrees, or if a person marks it. */
export function disagreementWith({ seed, ...question }: Posed, answer: unknown): string | null {
  if (answer === undefined || answer === '') return 'It has no answer.';
  const variant = variantOf(question, seed);
  const type = questionType(variant.type);
  if (type.guide) return null;
  const { data: response, success } = type.response.safeParse(responseFrom(question, answer));
  const marking = success ? type.mark(response, variant) : { verdict: 'in the wrong shape' };
  if (marking.verdict === 'correct') return null;
  const key = type.rightAnswer?.(variant) ?? JSON.stringify(type.rightResponse(variant));
  return `${JSON.stringify(answer)} is ${marking.verdict}. The key is ${key}`;
}

function responseFrom(
  { type, prompt, key }: Pick<Question, 'type' | 'prompt' | 'key'>,
  answer: unknown,
): Fields {
  const items = [answer].flat();
  const indexes = items.map((letter) => String(letter).charCodeAt(0) - 'A'.charCodeAt(0));
  if ('pieces' in prompt)
    return { pieces: piecesIn({ prompt, key }).map((piece, index) => responseFrom(piece, items[index])) };
  const responses: Record<string, Fields> = {
    choice: { choice: indexes[0] },
    'multiple-choice': { choices: indexes },
    matching: { matches: indexes },
    ordering: { order: indexes },
    plot: { points: answer },
  };
  return responses[type] ?? { text: String(answer) };
}

function plainly(view: unknown, type: string): unknown {
  if (Array.isArray(view)) return view.map((item: unknown) => plainly(item, type));
  if (!isRecord(view)) return view;
  if ('html' in view) return view.html;
  const ownType = typeof view.type === 'string' ? view.type : type;
  const lettered = ownType === 'ordering' ? 'items' : 'options';
  return Object.fromEntries(
    Object.entries(view).map(([name, value]) => {
      const shown =
        name === 'lines' || name === 'rows'
          ? (value as unknown[][]).map(withGapsNumbered)
          : plainly(value, ownType);
      return [
        name,
        name === lettered
          ? Object.fromEntries(
              (shown as string[]).map((text, index) => [String.fromCharCode(65 + index), text]),
            )
          : shown,
      ];
    }),
  );
}

function withGapsNumbered(segments: unknown[]): string {
  return segments
    .map((segment) =>
      typeof segment === 'number' ? `[[${segment + 1}]]` : String(plainly(segment, '')).trim(),
    )
    .join(' | ');
}
