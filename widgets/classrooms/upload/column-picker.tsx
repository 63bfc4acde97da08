import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { type ColumnRole, columnRoles } from '#shared/classrooms/class-list.ts';
import type { ClassListPlan } from '#shared/classrooms/schemas.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/field.tsx';
import { Notice } from '../../ui/surfaces.tsx';

const roleNames: Record<ColumnRole, string> = {
  firstName: 'First name',
  surname: 'Last name',
  fullName: 'Full name',
  email: 'Email',
  studentId: 'Student ID',
  ignore: 'Do not use',
};

/** Starts open when the list is ambiguous. Otherwise it is there for a guess that the teacher disagrees with. */
export function ColumnPicker({
  plan,
  onPick,
}: {
  plan: Pick<ClassListPlan, 'columns' | 'ambiguity'>;
  onPick: (roles: ColumnRole[]) => void;
}): ReactNode {
  const [roles, setRoles] = useState(plan.columns.map(({ role }) => role));
  return (
    <>
      {plan.ambiguity && <Notice tone="warning">{plan.ambiguity}</Notice>}
      <details className="disclosure" open={plan.ambiguity !== null}>
        <summary>Choose the columns</summary>
        <Columns>
          {plan.columns.map(({ heading, samples }, index) => (
            <SelectField
              key={index}
              name={`column-${index}`}
              label={heading ?? `Column ${index + 1}`}
              hint={samples.join(' · ')}
              value={roles[index] ?? 'ignore'}
              onChange={(role) => setRoles(roles.with(index, role as ColumnRole))}
            >
              {columnRoles.map((role) => (
                <option key={role} value={role}>
                  {roleNames[role]}
                </option>
              ))}
            </SelectField>
          ))}
        </Columns>
        <Button variant="white" size="sm" onClick={() => onPick(roles)}>
          Use these columns
        </Button>
      </details>
    </>
  );
}

const Columns = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
  gap: 12px;
  margin-block: 12px;
  overflow-wrap: anywhere;
`;
