import type { ReactNode } from 'react';
import { draftLimits, type TemplateDraft, type VariableDraft } from '#shared/questions/draft.ts';
import type { Controlled } from './bind.ts';
import { ItemList, TextList } from './item-list.tsx';
import { Fold, Group } from './layout.tsx';
import { blankDefinitions, VariableFields } from './variable.tsx';

/** Leaves out the letters that usually mean something else, such as e and x. */
const spareNames = 'a b c d f g h k m n p q r s'.split(' ');

export function RandomNumbers({ value, onChange }: Controlled<TemplateDraft | null>): ReactNode {
  const { variables = [], constraints = [] } = value ?? {};
  const nextName = spareNames.find((spare) => variables.every(([name]) => name !== spare)) ?? '';
  return (
    <Fold title="Random numbers" count={variables.length}>
      <p className="muted small">
        Give each student their own numbers. Add a variable such as a, then write <code>{'<<a>>'}</code> or a
        formula like <code>{'<<2a+1>>'}</code> in the question, answer or solution.
      </p>
      <ItemList<VariableDraft>
        noun="variable"
        heading={(index) => `Variable ${index + 1}`}
        blank={[nextName, blankDefinitions.range]}
        most={draftLimits.variables}
        value={variables}
        onChange={(changed) => onChange(changed.length > 0 ? { variables: changed, constraints } : null)}
      >
        {(variable, change) => <VariableFields value={variable} onChange={change} />}
      </ItemList>
      {variables.length > 0 && (
        <Group
          legend="Conditions"
          hint="Numbers are picked again until all of these hold, like a > b or a != b."
        >
          <TextList
            noun="condition"
            most={draftLimits.constraints}
            value={constraints}
            onChange={(changed) => onChange({ variables, constraints: changed })}
          />
        </Group>
      )}
    </Fold>
  );
}
