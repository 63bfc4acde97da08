import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Controlled } from './bind.ts';
import { AddButton, RemoveButton } from './layout.tsx';

const mostColumns = 12;
const mostRows = 30;

interface CellGridProps extends Controlled<string[][]> {
  children: (cell: Controlled<string> & { label: string }, row: number, column: number) => ReactNode;
}

/** Rows and columns that can be added and removed. The first row holds headings, and stays. */
export function CellGrid({ value: rows, onChange, children }: CellGridProps): ReactNode {
  const [headings = []] = rows;
  return (
    <>
      <Grid $columns={headings.length}>
        {rows.map((cells, row) => [
          ...cells.map((value, column) => (
            <div key={`${row}-${column}`}>
              {children(
                {
                  label: `Row ${row + 1}, column ${column + 1}`,
                  value,
                  onChange: (text) => onChange(rows.with(row, cells.with(column, text))),
                },
                row,
                column,
              )}
            </div>
          )),
          <div key={row}>
            {row > 0 && rows.length > 2 && (
              <RemoveButton what={`row ${row + 1}`} onClick={() => onChange(rows.toSpliced(row, 1))} />
            )}
          </div>,
        ])}
        {headings.length > 2 &&
          headings.map((_, column) => (
            <RemoveButton
              key={column}
              what={`column ${column + 1}`}
              onClick={() => onChange(rows.map((cells) => cells.toSpliced(column, 1)))}
            />
          ))}
      </Grid>
      <div className="cluster">
        <AddButton
          disabled={rows.length >= mostRows}
          onClick={() => onChange([...rows, headings.map(() => '')])}
        >
          Add a row
        </AddButton>
        <AddButton
          disabled={headings.length >= mostColumns}
          onClick={() => onChange(rows.map((cells) => [...cells, '']))}
        >
          Add a column
        </AddButton>
      </div>
    </>
  );
}

const Grid = styled.div<{ $columns: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $columns }) => $columns}, minmax(120px, 1fr)) auto;
  gap: 6px;
  align-items: center;
  margin: -4px;
  padding: 4px;
  overflow-x: auto;

  & > button {
    justify-self: center;
  }
`;
