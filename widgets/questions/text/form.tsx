import { type ReactNode, useContext } from 'react';
import { Checkbox } from '../../ui/choices.tsx';
import { bindBody } from '../editing/bind.ts';
import { AnswerField, optionCount } from '../editing/fields.tsx';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { TextList } from '../editing/item-list.tsx';
import { Fold, Group } from '../editing/layout.tsx';
import { TypedMistakes } from '../editing/mistakes.tsx';

export function TextForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const { key } = bindBody(props);
  return (
    <>
      <AnswerField of={key} hint="Spacing and a final full stop never matter." />
      <Fold title="Marking options" count={optionCount(key)} startsOpen={keyOnly}>
        <Group legend="Also accept">
          <TextList noun="alternative" {...key.list('alsoAccept')} />
        </Group>
        <Checkbox label="Macrons must be right" {...key.flag('macrons', { on: 'required' })} />
        <Checkbox label="Capital letters must be right" {...key.flag('caseSensitive')} />
      </Fold>
      <TypedMistakes of={key} />
    </>
  );
}
