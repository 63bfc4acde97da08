import { type ReactNode, useContext, useId, useState } from 'react';
import { blankGraph } from '#shared/questions/draft.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { RadioGroup } from '../../ui/choices.tsx';
import { type Bound, bindBody } from '../editing/bind.ts';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { GraphFields } from '../editing/graph.tsx';
import { Guide } from '../editing/guide.tsx';
import { Fold } from '../editing/layout.tsx';

const papers = [
  { value: 'blank', label: 'Blank paper' },
  { value: 'graph', label: 'Graph paper' },
  { value: 'diagram', label: 'Its diagram' },
];

export function DrawingForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const { prompt, key } = bindBody(props);
  return (
    <>
      {!keyOnly && <Background of={prompt} />}
      <Guide of={key} />
    </>
  );
}

/** A diagram cannot be made here, but a question that came with one can keep it. */
function Background({ of }: { of: Bound }): ReactNode {
  const group = useId();
  const background = of.inner('background');
  const kind = background.text('kind').value || 'blank';
  const [left, setLeft] = useState<Record<string, Fields>>({ graph: blankGraph() });

  function choose(paper: string): void {
    setLeft({ ...left, [kind]: background.fields });
    of.set({ background: paper === 'blank' ? undefined : left[paper] });
  }

  return (
    <>
      <RadioGroup
        legend="Students draw on"
        name={group}
        options={papers.filter(({ value }) => value === 'blank' || value === kind || value in left)}
        value={kind}
        onChange={choose}
      />
      {kind === 'graph' && (
        <Fold title="The grid">
          <GraphFields of={background} />
        </Fold>
      )}
    </>
  );
}
