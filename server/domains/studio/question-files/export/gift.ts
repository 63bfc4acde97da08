import { leaveOut } from '../entry.ts';
import { escapeGift } from '../gift/escapes.ts';
import type { Answer } from '../questions/answers.ts';
import { escapeMarkup } from '../text/escape.ts';
import { plainMatch, type Writing } from './writing.ts';
import { type Answered, isTrueFalse, percentOf } from './answered.ts';
import type { FileFormat, Outgoing } from './outgoing.ts';

export const gift: FileFormat = {
  holdsPictures: false,
  file: (blocks) => `${blocks.join('\n\n')}\n`,
  comment: (line) => `// ${line.replaceAll('[', '(').replaceAll(']', ')')}`,
  category: (path) => `$CATEGORY: ${path}`,

  question(name, question, writing) {
    if (question.hints.length > 0) writing.note('GIFT cannot hold hints.');
    const [before = '', after = ''] = question.kind === 'cloze' ? question.around : [];
    const answered = question.kind === 'cloze' ? onlyGap(question.gaps) : question;
    const lines = [
      ...answerLines(answered, writing),
      ...(question.solution ? [`####${escapeGift(question.solution)}`] : []),
    ];
    const unit =
      answered.kind === 'numerical' && answered.unit
        ? `<p>Give your answer in ${escapeMarkup(answered.unit)}, without the unit.</p>`
        : '';
    if (unit) writing.note('GIFT cannot hold units, so the question now names the unit.');
    const [opening, closing] =
      question.kind === 'cloze' ? [question.text + before, after + unit] : [question.text + unit, ''];
    return `::${escapeGift(name)}::[html]${escapeGift(opening)}{${lines.join('\n\t')}\n}${escapeGift(closing)}`;
  },
};

function onlyGap([gap, ...others]: Answered[]): Answered {
  return gap && others.length === 0
    ? gap
    : leaveOut('GIFT allows only one gap or part in a question. Export it as Moodle XML.');
}

/** The first line goes beside the opening brace. */
function answerLines(question: Exclude<Outgoing, { kind: 'cloze' }> | Answered, writing: Writing): string[] {
  switch (question.kind) {
    case 'multichoice': {
      const { answers, isSingle } = question;
      const wrong = answers.find(({ share }) => share === 0);
      if (wrong && isTrueFalse(question))
        return [(wrong.text === 'True' ? 'FALSE' : 'TRUE') + feedbackOf(wrong)];
      const markOf = (answer: Answer): string =>
        isSingle ? (answer.share > 0 ? '=' : '~') : `~%${percentOf(answer)}%`;
      return ['', ...answers.map((answer) => markOf(answer) + label(answer.text) + feedbackOf(answer))];
    }
    case 'shortanswer':
      if (question.isCaseSensitive) writing.note('GIFT cannot make capital letters matter.');
      if (question.answers.some(({ text, feedback }) => (text + feedback).includes('->')))
        leaveOut('Moodle would read the -> in its answer as a matching question. Export it as Moodle XML.');
      return [
        '',
        ...question.answers.map(
          (answer) => `=%${percentOf(answer)}%${label(answer.text)}${feedbackOf(answer)}`,
        ),
      ];
    case 'numerical':
      return [
        '#',
        ...question.answers.map(
          (answer) => `=%${percentOf(answer)}%${answer.text}:${answer.tolerance}${feedbackOf(answer)}`,
        ),
      ];
    case 'matching':
      return [
        '',
        ...question.pairs.map(([item, match]) => `=${label(item)} -> ${escapeGift(plainMatch(match))}`),
      ];
    case 'essay':
      if (question.guide) writing.note('GIFT cannot hold the marking guide.');
      return [''];
    case 'ordering':
      return leaveOut('GIFT has no ordering questions. Export it as Moodle XML.');
  }
}

/** A label that starts like a weight or a format is given a format, so that it is not taken for one. */
function label(text: string): string {
  return (/^[%[]/.test(text) ? '[html]' : '') + escapeGift(text);
}

function feedbackOf({ feedback }: Answer): string {
  return feedback ? `#${escapeGift(feedback)}` : '';
}
