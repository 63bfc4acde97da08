import { type ReactNode, useContext, useId } from 'react';
import { Checkbox, RadioGroup } from '../../ui/choices.tsx';
import { FieldRow, TextField } from '../../ui/field.tsx';
import { type Bound, bindBody, type Controlled, textOf } from '../editing/bind.ts';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { GraphFields } from '../editing/graph.tsx';
import { ItemList } from '../editing/item-list.tsx';
import { Cell, Fold, Group } from '../editing/layout.tsx';
import { Mistakes } from '../editing/mistakes.tsx';

type Place = [x: string | number, y: string | number];

const blankPlace: Place = ['', ''];

const kinds = [
  { value: 'points', label: 'Points' },
  { value: 'line', label: 'A straight line' },
];

export function PlotForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const group = useId();
  const { prompt, key } = bindBody(props);
  const answer = key.list<Place>('answer').value;
  const isLine = prompt.fields.plot === 'line';
  const isCounted = prompt.fields.count !== undefined;

  function change(places: Place[], changes = {}): void {
    const count = isCounted && !keyOnly ? { count: places.length } : {};
    props.onChange({
      prompt: { ...prompt.fields, ...count, ...changes },
      key: { ...key.fields, answer: places },
    });
  }

  return (
    <>
      {!keyOnly && (
        <RadioGroup
          legend="Students plot"
          name={group}
          options={kinds}
          value={isLine ? 'line' : 'points'}
          onChange={(plot) =>
            change(plot === 'line' ? [answer[0] ?? blankPlace, answer[1] ?? blankPlace] : answer, { plot })
          }
        />
      )}
      <Places
        legend={isLine ? 'Two points on the line' : 'The right points'}
        isFixed={isLine || (keyOnly && isCounted)}
        value={answer}
        onChange={change}
      />
      {!keyOnly && !isLine && (
        <Checkbox
          label="Tell students how many points to plot"
          {...prompt.flag('count', { on: answer.length })}
          value={isCounted}
        />
      )}
      {!keyOnly && (
        <Fold title="The grid">
          <GraphFields of={prompt.inner('graph')} />
          <Snap of={prompt} />
        </Fold>
      )}
      <Mistakes of={key} blank={answer.map(() => blankPlace)}>
        {(places) => (
          <Places legend="Wrong points" isFixed={isLine && places.value.length === 2} {...places} />
        )}
      </Mistakes>
    </>
  );
}

function Places({ legend, ...list }: { legend: string; isFixed: boolean } & Controlled<Place[]>): ReactNode {
  return (
    <Group legend={legend}>
      <ItemList noun="point" blank={blankPlace} least={1} {...list}>
        {([x, y], change, index) => (
          <>
            <span aria-hidden>x</span>
            <Cell label={`Point ${index + 1}, x`} value={x} onChange={(text) => change([text, y])} />
            <span aria-hidden>y</span>
            <Cell label={`Point ${index + 1}, y`} value={y} onChange={(text) => change([x, text])} />
          </>
        )}
      </ItemList>
    </Group>
  );
}

function Snap({ of }: { of: Bound }): ReactNode {
  const [across = '', up = ''] = of.list('snap').value.map(textOf);
  const set = (...snap: string[]): void => of.set({ snap: snap.some(Boolean) ? snap : undefined });
  return (
    <Group legend="Where a point can go" hint="Leave both empty to keep points where the grid lines cross.">
      <FieldRow $narrowest={110}>
        <TextField
          label="Across, every"
          name="snapAcross"
          value={across}
          onChange={(text) => set(text, up)}
        />
        <TextField label="Up, every" name="snapUp" value={up} onChange={(text) => set(across, text)} />
      </FieldRow>
    </Group>
  );
}
