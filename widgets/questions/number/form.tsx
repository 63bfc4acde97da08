import { type ReactNode, useContext } from 'react';
import type { NumberForm as Notation } from '#shared/questions/maths/numbers/number-forms.ts';
import { Checkbox } from '../../ui/choices.tsx';
import { FieldRow, TextField } from '../../ui/field.tsx';
import { bindBody } from '../editing/bind.ts';
import { AccuracyFields, AnswerField, optionCount, OptionsField } from '../editing/fields.tsx';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { Fold } from '../editing/layout.tsx';
import { TypedMistakes } from '../editing/mistakes.tsx';

const notations: Record<Notation | '', string> = {
  '': 'Any form',
  'lowest-terms': 'Lowest terms, or a decimal',
  fraction: 'A fraction',
  'mixed-number': 'A mixed number',
  decimal: 'A decimal',
  percentage: 'A percentage',
  'standard-form': 'Standard form',
};

export function NumberForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const { prompt, key } = bindBody(props);
  return (
    <>
      <FieldRow>
        <AnswerField of={key} hint="Like 12, -0.5 or 3/4." />
        {!keyOnly && (
          <TextField label="Unit" hint="Optional. Shown beside the box." {...prompt.text('unit')} />
        )}
      </FieldRow>
      <Fold title="Marking options" count={optionCount(key)} startsOpen={keyOnly}>
        <AccuracyFields of={key} />
        <OptionsField label="Must be written as" options={notations} {...key.text('form')} />
        <Checkbox
          label="Accept a percentage, such as 20% for 0.2"
          {...key.flag('percentages', { off: false })}
        />
      </Fold>
      <TypedMistakes of={key} />
    </>
  );
}
