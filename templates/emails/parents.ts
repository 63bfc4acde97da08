import { resultInWords } from '#shared/assessments/results.ts';
import type { Week } from '#shared/parents/schemas.ts';
import { creditsCaveat, secureMeaning, timeInWords } from '#shared/parents/wording.ts';
import type { Email } from './email.tsx';

export function weekEmail(week: Week, url: string, unsubscribeUrl: string): Email {
  const { firstName, secured, due, results, credits } = week;
  return {
    subject: `${firstName}’s week on Fernpath`,
    paragraphs: [
      'Kia ora,',
      `${timeInWords(week)} Time is estimated from when activities were opened and questions answered.`,
      ...listed(
        'Skills made secure',
        secured.map(({ skill, grade }) => `${skill} at ${grade}`),
        secureMeaning,
      ),
      ...listed(
        'Work due',
        due.map(({ title, detail, isOverdue }) => `${title} (${isOverdue ? 'overdue, ' : ''}${detail})`),
      ),
      ...listed(
        'Released results',
        results.map(({ title, result }) => `${title}, ${resultInWords(result)}`),
      ),
      ...(credits
        ? [
            `Level ${credits.level} credits: ${credits.earned} of the ${credits.needed} needed. ${credits.sentences.join(' ')}`,
            creditsCaveat,
          ]
        : []),
    ],
    action: { label: `See ${firstName}’s week`, url },
    footnote: `You asked for this email, which comes on Sundays. ${firstName} can see everything in it.`,
    unsubscribeUrl,
  };
}

function listed(heading: string, items: string[], note = ''): string[] {
  return items.length === 0 ? [] : [`${heading}: ${items.join('; ')}. ${note}`.trim()];
}
