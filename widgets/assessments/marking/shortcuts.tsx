import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const shortcuts = {
  'Alt+M': 'first missing mark',
  Enter: 'next mark',
  'Alt+N': 'add a note',
  'Alt+1 to 9': 'banked comment',
  'Alt+J': 'forward',
  'Alt+K': 'back',
};

export function Shortcuts(): ReactNode {
  return (
    <List className="cluster muted small" aria-label="Keyboard shortcuts">
      {Object.entries(shortcuts).map(([keys, meaning]) => (
        <li key={keys}>
          <Keys>{keys}</Keys> {meaning}
        </li>
      ))}
    </List>
  );
}

const List = styled.ul`
  column-gap: 20px;
  padding: 0;
  list-style: none;
`;

export const Keys = styled.kbd`
  padding: 1px 6px;
  border: 1px solid var(--divider);
  border-radius: 6px;
  background: var(--card);
  color: var(--text);
  font: inherit;
  font-size: 13px;
  font-weight: 600;
  white-space: nowrap;
`;
