import { type ReactNode, useContext } from 'react';
import { unique } from '#shared/kit/lists.ts';
import { questionTypeLabels } from '#shared/questions/draft.ts';
import { type PieceDraft, pieceName } from '#shared/questions/draft-pieces.ts';
import type { SimpleTypeName } from '#shared/questions/simple-types.ts';
import { simpleForms } from '../simple-forms.ts';
import type { Controlled } from './bind.ts';
import { OptionsField } from './fields.tsx';
import { Editing } from './form-props.ts';
import { Line, Panel, RemoveButton } from './layout.tsx';
import { useTypeSwitch } from './use-type-switch.ts';

export const gapTypes: SimpleTypeName[] = ['number', 'quantity', 'expression', 'text', 'choice'];

const carriedTypes = ['number', 'expression'];

export function PieceFields({
  types,
  value: piece,
  onChange,
}: { types: SimpleTypeName[] } & Controlled<PieceDraft>): ReactNode {
  const { keyOnly, variables } = useContext(Editing);
  const switched = useTypeSwitch(piece);
  const Form = simpleForms[piece.type as SimpleTypeName];
  const names = unique([...variables, piece.gives ?? '']).filter(Boolean);
  return (
    <>
      {!keyOnly && (
        <OptionsField
          label="Type of answer"
          name="pieceType"
          options={Object.fromEntries(types.map((type) => [type, questionTypeLabels[type]]))}
          value={piece.type}
          onChange={(type) => onChange(switched(type))}
        />
      )}
      <Form value={piece} onChange={({ prompt, key }) => onChange({ ...piece, prompt, key })} />
      {names.length > 0 && (piece.gives || carriedTypes.includes(piece.type)) && (
        <OptionsField
          label="Carry a wrong answer forward"
          hint="Later answers that use this variable are also marked with the student’s own value."
          name="gives"
          options={{ '': 'No', ...Object.fromEntries(names.map((name) => [name, `As ${name}`])) }}
          value={piece.gives ?? ''}
          onChange={(gives) => onChange({ ...piece, gives })}
        />
      )}
    </>
  );
}

interface GapPanelsProps extends Controlled<PieceDraft[]> {
  type: 'gaps' | 'table';
  onRemove: (index: number) => void;
}

export function GapPanels({ type, value: pieces, onChange, onRemove }: GapPanelsProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  return pieces.map((piece, index) => {
    const name = pieceName(type, index);
    return (
      <Panel key={index} aria-label={`Answer to ${name.toLowerCase()}`}>
        <Line>
          <p>
            <strong>{name}</strong>
          </p>
          {!keyOnly && <RemoveButton what={name.toLowerCase()} onClick={() => onRemove(index)} />}
        </Line>
        <PieceFields
          types={gapTypes}
          value={piece}
          onChange={(changed) => onChange(pieces.with(index, changed))}
        />
      </Panel>
    );
  });
}
