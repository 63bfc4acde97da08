import { type ReactNode, useContext } from 'react';
import { Checkbox } from '../../ui/choices.tsx';
import { bindBody } from '../editing/bind.ts';
import { AccuracyFields, AnswerField, optionCount } from '../editing/fields.tsx';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { Fold } from '../editing/layout.tsx';
import { TypedMistakes } from '../editing/mistakes.tsx';

export function QuantityForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const { key } = bindBody(props);
  return (
    <>
      <AnswerField
        of={key}
        hint="With its unit, like 9.8 m/s^2. The same amount in another unit is also right."
      />
      <Fold title="Marking options" count={optionCount(key)} startsOpen={keyOnly}>
        <AccuracyFields of={key} />
        <Checkbox label="Accept only this unit" {...key.flag('requireUnit')} />
      </Fold>
      <TypedMistakes of={key} />
    </>
  );
}
