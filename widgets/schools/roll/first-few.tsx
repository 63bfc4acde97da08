import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';

const atFirst = 25;
const atATime = 250;

/** A school's lists run to thousands of rows, which would be slow to draw and to scroll past. */
export function useFirstFew<Item>(items: Item[]): { shown: Item[]; more: ReactNode } {
  const [count, setCount] = useState(atFirst);
  const more = items.length > count && (
    <div className="cluster">
      <span className="muted small">{`${count} of ${items.length} shown`}</span>
      <Button variant="white" size="sm" onClick={() => setCount(count + atATime)}>
        Show more
      </Button>
    </div>
  );
  return { shown: items.slice(0, count), more };
}
