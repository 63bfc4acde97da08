import type { ReactNode } from 'react';
import type { ClassListPlan } from '#shared/classrooms/schemas.ts';
import { counted } from '#shared/kit/text.ts';
import { fullName } from '#shared/members/names.ts';
import { Button } from '../../ui/button.tsx';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { Card } from '../../ui/surfaces.tsx';

interface LeaversProps {
  leavers: ClassListPlan['leavers'];
  chosenIds: number[];
  onChoose: (ids: number[]) => void;
}

/** Nobody is ticked at first, since the list may be only of the newcomers. */
export function Leavers({ leavers, chosenIds, onChoose }: LeaversProps): ReactNode {
  if (leavers.length === 0) return null;
  const tickAll = leavers.length > 1 && (
    <Button variant="white" size="sm" onClick={() => onChoose(leavers.map(({ id }) => id))}>
      Tick all
    </Button>
  );
  return (
    <Card
      title={`${counted(leavers.length, 'student')} in the class ${leavers.length === 1 ? 'is' : 'are'} not on this list`}
      action={tickAll}
    >
      <CheckboxGroup
        legend="Tick any who have left, to remove them. Their work is kept."
        name="removeStudents"
        isWide
        options={leavers.map((leaver) => ({
          value: leaver.id,
          label: fullName(leaver),
          hint: leaver.studentId,
        }))}
        value={chosenIds}
        onChange={onChoose}
      />
    </Card>
  );
}
