import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SpreadRow } from '#shared/games/schemas.ts';

export function Spread({ rows }: { rows: SpreadRow[] }): ReactNode {
  const most = Math.max(1, ...rows.map(({ count }) => count));
  return (
    <Bars aria-label="How the class answered">
      {rows.map(({ labelHtml, misconception, count, isCorrect }, index) => (
        <li key={index} data-right={isCorrect}>
          <div className="cluster tight">
            {isCorrect && <Check aria-label="Right answer" />}
            {labelHtml && <span dangerouslySetInnerHTML={{ __html: labelHtml }} />}
            {misconception && count > 0 && <Slip data-tone="warning">{misconception}</Slip>}
          </div>
          <strong>{count}</strong>
          <i style={{ width: `${(100 * count) / most}%` }} />
        </li>
      ))}
    </Bars>
  );
}

const Slip = styled.span`
  padding: 2px 10px;
  border-radius: 6px;
  font-size: 0.85em;
  font-weight: 600;
`;

const Bars = styled.ul`
  display: grid;
  gap: 14px;
  padding: 0;

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px 16px;
    align-items: end;
  }

  i {
    grid-column: 1 / -1;
    min-width: 4px;
    height: 14px;
    border-radius: 4px;
    background: var(--control);
  }

  [data-right='true'] {
    i {
      background: var(--mint-dark);
    }

    .lucide {
      color: var(--mint-dark);
    }
  }
`;
