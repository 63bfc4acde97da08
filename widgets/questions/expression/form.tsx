import { type ReactNode, useContext } from 'react';
import type { ExpressionForm as Wanted } from '#shared/questions/maths/mark-expression.ts';
import { Checkbox } from '../../ui/choices.tsx';
import { bindBody } from '../editing/bind.ts';
import { AnswerField, optionCount, OptionsField } from '../editing/fields.tsx';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { Fold } from '../editing/layout.tsx';
import { TypedMistakes } from '../editing/mistakes.tsx';

const wanted: Record<Wanted, string> = {
  algebra: 'Anything equal to the answer',
  exact: 'An exact value, not a rounded decimal',
  simplified: 'Simplified',
  expanded: 'Expanded',
  factorised: 'Fully factorised',
  'completed-square': 'A completed square',
  'lowest-terms': 'A fraction in lowest terms',
  'positive-indices': 'Simplified, with positive indices',
  equation: 'The same equation, in any arrangement',
  inequality: 'An inequality with the same solutions',
  solved: 'Solved, with the letter alone on one side',
  set: 'The same values, in any order',
  antiderivative: 'An antiderivative',
};

export function ExpressionForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const { prompt, key } = bindBody(props);
  const form = prompt.text('form');
  return (
    <>
      <AnswerField
        of={key}
        hint="As a student would type it, with no dollar signs: (x + 2)(x - 3), or x = 2 or x = -3."
      />
      <OptionsField
        label="What counts as right"
        options={wanted}
        disabled={keyOnly}
        {...form}
        value={form.value || 'algebra'}
      />
      <Fold title="Marking options" count={optionCount(key)} startsOpen={keyOnly}>
        <Checkbox
          label="Letters stand for positive numbers"
          hint="So the square root of x² is x."
          {...key.flag('positive')}
        />
        <Checkbox
          label="Use complex numbers"
          hint="So i is the square root of −1."
          {...key.flag('complex')}
        />
        {form.value === 'antiderivative' && (
          <Checkbox label="Accept an answer without + c" {...key.flag('constant', { on: 'optional' })} />
        )}
      </Fold>
      <TypedMistakes of={key} />
    </>
  );
}
