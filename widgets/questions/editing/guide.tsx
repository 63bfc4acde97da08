import type { ReactNode } from 'react';
import type { GuideStep } from '#shared/questions/question-type.ts';
import { TextAreaField } from '../../ui/field.tsx';
import type { Bound } from './bind.ts';
import { ItemList } from './item-list.tsx';
import { Group } from './layout.tsx';

const grades = ['Achieved', 'Merit', 'Excellence'];

export function Guide({ of }: { of: Bound }): ReactNode {
  const guide = of.list<GuideStep>('guide');
  const rank = ({ grade }: GuideStep): number => grades.indexOf(grade);
  const unused = grades.filter((grade) => guide.value.every((step) => step.grade !== grade));
  return (
    <Group legend="Marking guide" hint="A person marks this. Remove any grade that it cannot earn.">
      <ItemList
        noun="grade"
        heading={(index) => guide.value[index]?.grade ?? ''}
        blank={{ grade: unused[0] ?? '', criteria: '' }}
        least={1}
        most={guide.value.length + unused.length}
        value={guide.value}
        onChange={(steps) =>
          guide.onChange(
            steps.every((step) => rank(step) >= 0)
              ? steps.toSorted((low, high) => rank(low) - rank(high))
              : steps,
          )
        }
      >
        {(step, change) => (
          <TextAreaField
            label="What the answer shows"
            name="criteria"
            rows={2}
            value={step.criteria}
            onChange={(criteria) => change({ ...step, criteria })}
          />
        )}
      </ItemList>
    </Group>
  );
}
