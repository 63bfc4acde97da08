import { type ReactNode, useContext } from 'react';
import { partName, type PieceDraft, piecesIn, withPieces } from '#shared/questions/draft-pieces.ts';
import type { SimpleTypeName } from '#shared/questions/simple-types.ts';
import { TextAreaField } from '../../ui/field.tsx';
import { bindBody } from '../editing/bind.ts';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { blankPiece } from '../editing/gap-markers.ts';
import { ItemList } from '../editing/item-list.tsx';
import { gapTypes, PieceFields } from '../editing/piece.tsx';

interface Part {
  stem: string;
  piece: PieceDraft;
}

const partTypes: SimpleTypeName[] = [...gapTypes, 'multiple-choice', 'matching', 'ordering', 'plot'];

export function PartsForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const stems = bindBody(props).prompt.list<string>('stems').value;

  function write(parts: Part[]): void {
    const pieces = parts.map(({ piece }) => piece);
    props.onChange(withPieces({ stems: parts.map(({ stem }) => stem) }, pieces));
  }

  return (
    <ItemList<Part>
      noun="part"
      heading={partName}
      blank={{ stem: '', piece: blankPiece('number') }}
      least={2}
      most={26}
      isFixed={keyOnly}
      value={piecesIn(props.value).map((piece, index) => ({ stem: stems[index] ?? '', piece }))}
      onChange={write}
    >
      {({ stem, piece }, change) => (
        <>
          {!keyOnly && (
            <TextAreaField
              label="What it asks"
              name="partStem"
              rows={2}
              value={stem}
              onChange={(text) => change({ stem: text, piece })}
            />
          )}
          <PieceFields
            types={partTypes}
            value={piece}
            onChange={(changed) => change({ stem, piece: changed })}
          />
        </>
      )}
    </ItemList>
  );
}
