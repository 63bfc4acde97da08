import { diffWordsWithSpace } from 'diff';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Difference } from '#shared/studio/differences.ts';

const wordsAround = 80;

export function Differences({ of: differences }: { of: Difference[] }): ReactNode {
  return (
    <List>
      {differences.map(({ part, before, after }, index) => (
        <div key={index}>
          <dt>{before ? (after ? part : `${part}, removed`) : `${part}, added`}</dt>
          <dd>{changesIn(before, after)}</dd>
        </div>
      ))}
    </List>
  );
}

function changesIn(before: string, after: string): ReactNode {
  const wholly = [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return (diffWordsWithSpace(before, after, { timeout: 200 }) ?? wholly).map(
    ({ value, added, removed }, index) => {
      if (added) return <ins key={index}>{value}</ins>;
      if (removed) return <del key={index}>{value}</del>;
      return value.length > 3 * wordsAround
        ? `${value.slice(0, wordsAround)} … ${value.slice(-wordsAround)}`
        : value;
    },
  );
}

const List = styled.dl`
  display: grid;
  gap: 12px;
  width: 100%;

  dt {
    font-weight: 600;
  }

  dd {
    margin: 4px 0 0;
    padding: 8px 12px;
    border: 1px solid var(--divider);
    border-radius: var(--radius-control);
    background: var(--card);
    color: var(--text);
    font-size: var(--paragraph-sm);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  ins {
    background: var(--achieved-tint);
  }

  del {
    background: var(--error-tint);
  }
`;
