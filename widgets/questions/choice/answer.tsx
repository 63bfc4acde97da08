import { type ReactNode, useId, use } from 'react';
import { styled } from 'styled-components';
import type { choiceQuestion, multipleChoiceQuestion } from '#shared/questions/choice.ts';
import type { Label as OptionLabel } from '#shared/questions/fields.ts';
import { OptionTile } from '../../ui/choices.tsx';
import { Label } from '../../ui/field.tsx';
import { AnswerLabel } from '../answer-label.ts';
import type { AnswerProps } from '../answer-view.ts';

export function ChoiceAnswer({
  view,
  response,
  onChange,
  rightResponse,
}: AnswerProps<typeof choiceQuestion>): ReactNode {
  return (
    <Options
      {...view}
      control="radio"
      chosen={response ? [response.choice] : []}
      right={rightResponse && [rightResponse.choice]}
      onToggle={(choice) => onChange({ choice })}
    />
  );
}

export function MultipleChoiceAnswer({
  view,
  response,
  onChange,
  rightResponse,
}: AnswerProps<typeof multipleChoiceQuestion>): ReactNode {
  const chosen = response?.choices ?? [];

  function toggle(choice: number): void {
    const choices = view.options.flatMap((_, index) =>
      chosen.includes(index) === (index === choice) ? [] : index,
    );
    onChange(choices.length > 0 ? { choices } : null);
  }

  return (
    <Options
      {...view}
      control="checkbox"
      chosen={chosen}
      right={rightResponse?.choices ?? null}
      onToggle={toggle}
    />
  );
}

interface OptionsProps {
  options: OptionLabel[];
  control: 'radio' | 'checkbox';
  chosen: number[];
  right: number[] | null;
  onToggle: (index: number) => void;
}

function Options({ options, control, chosen, right, onToggle }: OptionsProps): ReactNode {
  const name = useId();
  return (
    <Group disabled={right !== null}>
      <Label as="legend">{control === 'radio' ? 'Choose one' : 'Choose all that are right'}</Label>
      {options.map(({ html, spoken }, index) => {
        const isChosen = chosen.includes(index);
        const isKey = right?.includes(index);
        const isMiss = isChosen && isKey === false;
        return (
          <OptionTile key={html} data-tone={isKey ? 'success' : isMiss ? 'error' : undefined}>
            <input
              type={control}
              name={name}
              aria-label={spoken}
              checked={isChosen}
              onChange={() => onToggle(index)}
            />
            <span dangerouslySetInnerHTML={{ __html: html }} />
            {(isKey || isMiss) && <small>{isKey ? 'Right answer' : use(AnswerLabel)}</small>}
          </OptionTile>
        );
      })}
    </Group>
  );
}

const Group = styled.fieldset`
  display: grid;
  gap: 8px;
  font-size: 17px;

  legend {
    margin-bottom: 6px;
  }

  label {
    min-height: 48px;
  }

  label > span {
    min-width: 0;
  }

  small {
    flex: none;
    margin-left: auto;
    font-size: 13px;
    font-weight: 700;
  }
`;
