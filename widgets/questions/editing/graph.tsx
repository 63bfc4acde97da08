import type { ReactNode } from 'react';
import type { Fields } from '#shared/questions/question-type.ts';
import { FieldRow, TextField } from '../../ui/field.tsx';
import type { Bound } from './bind.ts';
import { ItemList } from './item-list.tsx';
import { Cell, Group } from './layout.tsx';

/** A graph's axes and curves. Any other shapes on it are kept as they are. */
export function GraphFields({ of }: { of: Bound }): ReactNode {
  return (
    <>
      <Axis legend="Across (x-axis)" of={of.inner('x')} />
      <Axis legend="Up (y-axis)" of={of.inner('y')} />
      <Group legend="Curves already on the grid">
        <ItemList<Fields> noun="curve" blank={{ y: '' }} {...of.list('curves')}>
          {(curve, change, index) => (
            <>
              <span aria-hidden>y =</span>
              <Cell
                label={`Curve ${index + 1}`}
                placeholder="x^2 - 4"
                value={curve.y}
                onChange={(y) => change({ ...curve, y })}
              />
            </>
          )}
        </ItemList>
      </Group>
      <TextField
        label="Description of the grid"
        hint="Read out to students who cannot see it. Do not give the answer away."
        {...of.text('alt')}
      />
    </>
  );
}

function Axis({ legend, of }: { legend: string; of: Bound }): ReactNode {
  return (
    <Group legend={legend}>
      <FieldRow $narrowest={110}>
        <TextField label="From" {...of.text('from')} />
        <TextField label="To" {...of.text('to')} />
        <TextField label="Line every" placeholder="Auto" {...of.text('step')} />
        <TextField label="Title" {...of.text('title')} />
      </FieldRow>
    </Group>
  );
}
