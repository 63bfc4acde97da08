import type { ReactNode } from 'react';
import type { Mistake } from '#shared/questions/fields.ts';
import { TextField } from '../../ui/field.tsx';
import { type Bound, type Controlled, textOf } from './bind.ts';
import { ItemList } from './item-list.tsx';
import { Fold } from './layout.tsx';

interface MistakesProps<Answer> {
  of: Bound;
  blank: Answer;
  /** Draws the fields of the wrong answer. */
  children: (answer: Controlled<Answer>) => ReactNode;
}

export function Mistakes<Answer>({ of, blank, children }: MistakesProps<Answer>): ReactNode {
  const mistakes = of.list<Mistake<Answer>>('mistakes');
  return (
    <Fold title="Common mistakes" count={mistakes.value.length}>
      <p className="muted small">A student who gives one of these answers gets your feedback on it.</p>
      <ItemList
        noun="mistake"
        heading={(index) => `Mistake ${index + 1}`}
        blank={{ answer: blank, name: '', feedback: '' }}
        {...mistakes}
      >
        {(mistake, change) => (
          <>
            {children({ value: mistake.answer, onChange: (answer) => change({ ...mistake, answer }) })}
            <TextField
              label="Name of the mistake"
              hint="For teachers, like “Adds the denominators”."
              name="mistakeName"
              value={mistake.name}
              onChange={(name) => change({ ...mistake, name })}
            />
            <TextField
              label="Feedback for the student"
              name="feedback"
              value={mistake.feedback}
              onChange={(feedback) => change({ ...mistake, feedback })}
            />
          </>
        )}
      </ItemList>
    </Fold>
  );
}

export function TypedMistakes({ of }: { of: Bound }): ReactNode {
  return (
    <Mistakes of={of} blank="">
      {({ value, onChange }) => (
        <TextField
          label="Wrong answer"
          name="wrongAnswer"
          autoComplete="off"
          value={textOf(value)}
          onChange={onChange}
        />
      )}
    </Mistakes>
  );
}
