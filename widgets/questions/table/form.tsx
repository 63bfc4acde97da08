import { TextCursorInput } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { styled } from 'styled-components';
import { pieceName, piecesIn, withPieces } from '#shared/questions/draft-pieces.ts';
import { Button } from '../../ui/button.tsx';
import { bindBody, type Controlled, textOf } from '../editing/bind.ts';
import { CellGrid } from '../editing/cell-grid.tsx';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { markerFor, newMarker, renumbered } from '../editing/gap-markers.ts';
import { Cell, Group, Line } from '../editing/layout.tsx';
import { GapPanels } from '../editing/piece.tsx';

export function TableForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const { prompt } = bindBody(props);
  const rows = prompt.list<unknown[]>('rows').value.map((cells) => cells.map(textOf));
  const pieces = piecesIn(props.value);

  function arrange(changed: string[][]): void {
    const { texts, pieces: placed } = renumbered(changed.flat(), pieces);
    const numbered = changed.map(({ length }, row) => texts.slice(row * length, (row + 1) * length));
    props.onChange(withPieces({ rows: numbered }, placed));
  }

  return (
    <>
      {!keyOnly && (
        <Group
          legend="Table"
          hint="The first row and column are headings. The button beside a cell makes it a box to fill in."
        >
          <CellGrid value={rows} onChange={arrange}>
            {(cell, row, column) => {
              const box = pieces.findIndex((_, index) => cell.value.trim() === markerFor(index));
              if (box >= 0) return <Box>{pieceName('table', box)}</Box>;
              return row > 0 && column > 0 ? (
                <BodyCell {...cell} />
              ) : (
                <Cell placeholder="Heading" {...cell} />
              );
            }}
          </CellGrid>
        </Group>
      )}
      <GapPanels
        type="table"
        value={pieces}
        onChange={(changed) => props.onChange(withPieces(prompt.fields, changed))}
        onRemove={(index) =>
          arrange(rows.map((cells) => cells.map((cell) => cell.replace(markerFor(index), ''))))
        }
      />
    </>
  );
}

function BodyCell(cell: Controlled<string> & { label: string }): ReactNode {
  return (
    <Line>
      <Cell {...cell} />
      <Button
        variant="transparent"
        size="sm"
        aria-label={`Make a box of ${cell.label.toLowerCase()}`}
        title="Make this a box to fill in"
        onClick={() => cell.onChange(newMarker)}
      >
        <TextCursorInput aria-hidden />
      </Button>
    </Line>
  );
}

const Box = styled.p`
  padding: 8px 12px;
  border: 1px dashed var(--purple);
  border-radius: var(--radius-control);
  background: var(--purple-tint);
  color: var(--purple);
  font-weight: 600;
`;
