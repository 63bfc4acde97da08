import type { ComponentProps, ReactNode } from 'react';
import { FieldRow, SelectField, TextField } from '../../ui/field.tsx';
import { typingBox } from '../answer-view.ts';
import type { Bound } from './bind.ts';

export function AnswerField({ of, hint }: { of: Bound; hint?: string }): ReactNode {
  return <TextField label="Answer" hint={hint} {...typingBox} {...of.text('answer')} />;
}

/** `options` has the words for each value. */
export function OptionsField({
  options,
  ...select
}: { options: Record<string, string> } & ComponentProps<typeof SelectField>): ReactNode {
  return (
    <SelectField {...select}>
      {Object.entries(options).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

export function AccuracyFields({ of }: { of: Bound }): ReactNode {
  return (
    <FieldRow $narrowest={140}>
      <TextField label="Tolerance" hint="Like 0.05 or 2%." {...of.text('tolerance')} />
      <TextField label="Decimal places" {...of.text('decimalPlaces')} />
      <TextField label="Significant figures" {...of.text('significantFigures')} />
    </FieldRow>
  );
}

/** How many of a key's marking options are set. */
export function optionCount({ fields }: Bound): number {
  return Object.keys(fields).filter((name) => name !== 'answer' && name !== 'mistakes').length;
}
