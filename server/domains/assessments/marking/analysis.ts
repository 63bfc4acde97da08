import { typeset } from '#server/domains/curriculum/index.ts';
import type { ItemAnalysis } from '#shared/assessments/marking-schemas.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import { discrimination } from '#shared/assessments/statistics.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { roundedMean, tally } from '#shared/kit/lists.ts';
import type { Label } from '#shared/questions/fields.ts';
import { asAsked, variantAt, variantsOf } from '../questions.ts';
import type { Sitting } from '../records.ts';
import { type MarkedScript, markedScripts } from './overview.ts';

const wrongAnswersShown = 4;

export async function analysisOf(sitting: Sitting): Promise<ItemAnalysis[]> {
  const scripts = (await markedScripts(sitting)).filter(({ handedInAt }) => handedInAt);
  const analyses: ItemAnalysis[] = [];
  for (const [position, { item, variant }] of (await variantsOf(sitting.content, sitting.seed)).entries()) {
    const marked = scripts.filter(({ marks }) => marks[position] !== null);
    const wrong: string[] = [];
    for (const script of marked.filter(
      ({ marks, handIn }) => handIn !== 'paper' && marks[position] !== item.points,
    ))
      wrong.push(...(await wrongAnswerIn(sitting.content, script, position)));
    analyses.push({
      position,
      stemHtml: typeset.block(variant.stem),
      isVoid: item.isVoid === true,
      facility: roundedMean(marked.map(({ marks }) => (100 * (marks[position] ?? 0)) / item.points)),
      discrimination: discrimination(
        marked.map(({ marks }) => marks.map((mark) => mark ?? 0)),
        position,
      ),
      wrongAnswers: tally(wrong)
        .slice(0, wrongAnswersShown)
        .map(({ item: words, count }) => ({ words, count })),
    });
  }
  return analyses;
}

/** A named slip groups answers across variants. Otherwise it is what was typed or chosen, where that fits on a line. */
async function wrongAnswerIn(
  content: PaperContent,
  { answers, seed }: MarkedScript,
  position: number,
): Promise<string[]> {
  const { answer, misconception } = orNotFound(answers[position]);
  if (answer === null) return ['No answer'];
  if (misconception) return [misconception];
  if (typeof answer.text === 'string') return [`“${answer.text.trim()}”`];
  if (typeof answer.choice !== 'number') return [];
  const { options } = asAsked(await variantAt(content, seed, position)).view as { options: Label[] };
  return [`“${options[answer.choice]?.spoken ?? ''}”`];
}
