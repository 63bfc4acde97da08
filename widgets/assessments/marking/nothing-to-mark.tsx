import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../ui/surfaces.tsx';

export function NothingToMark(): ReactNode {
  return (
    <EmptyState
      icon={Inbox}
      title="No scripts to show"
      text="They appear here as students hand in online. For a sitting on paper, use Marks from paper."
    />
  );
}
