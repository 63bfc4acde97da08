import { type ReactNode, useContext, useId } from 'react';
import type { Mistake } from '#shared/questions/fields.ts';
import { SelectField } from '../../ui/field.tsx';
import { bind, bindBody, textOf } from '../editing/bind.ts';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { ItemList } from '../editing/item-list.tsx';
import { Cell, Group } from '../editing/layout.tsx';
import { Mistakes } from '../editing/mistakes.tsx';

export function ChoiceForm(props: FormProps): ReactNode {
  return <Options {...props} isMany={false} />;
}

export function MultipleChoiceForm(props: FormProps): ReactNode {
  return <Options {...props} isMany />;
}

/** The key counts options from 1. */
function Options({ isMany, ...props }: FormProps & { isMany: boolean }): ReactNode {
  const { keyOnly } = useContext(Editing);
  const group = useId();
  const { prompt, key } = bindBody(props);
  const options = prompt.list<string>('options');
  const right = [key.fields[isMany ? 'answers' : 'answer'] ?? []].flat() as number[];
  const mistakes = key.list<Mistake<number>>('mistakes').value;
  const keyFor = (numbers: number[]): Record<string, unknown> =>
    isMany ? { answers: numbers } : { answer: numbers[0] };

  function choose(number: number, isRight: boolean): void {
    const others = isMany ? right.filter((other) => other !== number) : [];
    key.set(keyFor(isRight ? [...others, number] : others));
  }

  function remove(index: number): void {
    const moved = (number: number): number[] =>
      number === index + 1 ? [] : [number > index ? number - 1 : number];
    const shorter = { ...prompt.fields, options: options.value.toSpliced(index, 1) };
    bind(key.fields, (changed) => props.onChange({ prompt: shorter, key: changed })).set({
      ...keyFor(right.flatMap(moved)),
      mistakes: mistakes.flatMap((mistake) =>
        moved(mistake.answer).map((answer) => ({ ...mistake, answer })),
      ),
    });
  }

  return (
    <>
      <Group
        legend="Options"
        hint={`${isMany ? 'Tick every right one' : 'Select the right one'}. Students get them shuffled.`}
      >
        <ItemList noun="option" blank="" least={2} isFixed={keyOnly} onRemove={remove} {...options}>
          {(option, change, index) => (
            <>
              <input
                type={isMany ? 'checkbox' : 'radio'}
                name={group}
                aria-label={`Option ${index + 1} is right`}
                checked={right.includes(index + 1)}
                onChange={(event) => choose(index + 1, event.target.checked)}
              />
              {keyOnly ? (
                <p>{option}</p>
              ) : (
                <Cell label={`Option ${index + 1}`} value={option} onChange={change} />
              )}
            </>
          )}
        </ItemList>
      </Group>
      <Mistakes of={key} blank={options.value.findIndex((_, index) => !right.includes(index + 1)) + 1 || 1}>
        {({ value, onChange }) => (
          <SelectField
            label="Wrong option"
            name="wrongOption"
            value={String(value)}
            onChange={(number) => onChange(Number(number))}
          >
            {options.value.map((option, index) => (
              <option key={index} value={index + 1}>
                {textOf(option) || `Option ${index + 1}`}
              </option>
            ))}
          </SelectField>
        )}
      </Mistakes>
    </>
  );
}
