import { useEffect } from 'react';
import { onDemand } from '../runtime/on-demand.tsx';
import { ChoiceAnswer, MultipleChoiceAnswer } from './choice/answer.tsx';
import { ExpressionAnswer } from './expression/answer.tsx';
import { MatchingAnswer } from './matching/answer.tsx';
import { NumberAnswer } from './number/answer.tsx';
import { QuantityAnswer } from './quantity/answer.tsx';
import { TextAnswer } from './text/answer.tsx';

const largeViews = {
  ordering: async () => (await import('./ordering/answer.tsx')).OrderingAnswer,
  plot: async () => (await import('./plot/answer.tsx')).PlotAnswer,
  drawing: async () => (await import('./drawing/answer.tsx')).DrawingAnswer,
  written: async () => (await import('./written/answer.tsx')).WrittenAnswer,
};

/** The views that hold no other, and so can be a part of a question. */
export const simpleViews = {
  choice: ChoiceAnswer,
  'multiple-choice': MultipleChoiceAnswer,
  number: NumberAnswer,
  quantity: QuantityAnswer,
  expression: ExpressionAnswer,
  text: TextAnswer,
  matching: MatchingAnswer,
  ordering: onDemand(largeViews.ordering),
  plot: onDemand(largeViews.plot),
  drawing: onDemand(largeViews.drawing),
  written: onDemand(largeViews.written),
};

/** Fetches at once the large views that some questions or their parts will need, in case the network then drops. */
export function useViewsOf(questions: { type: string; view: object }[]): void {
  useEffect(() => {
    const described = JSON.stringify(questions.map(({ type, view }) => ({ type, view })));
    for (const [type, load] of Object.entries(largeViews))
      if (described.includes(`"type":"${type}"`)) load().catch(() => {});
  }, [questions]);
}
