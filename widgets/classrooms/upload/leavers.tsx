import type { ReactNode } from 'react';
import { counted } from '#shared/kit/text.ts';
import { Button } from '../../ui/button.tsx';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { Card } from '../../ui/surfaces.tsx';

interface LeaversProps<Key> {
  /** Finishes "3 students …". */
  place: string;
  leavers: { value: Key; label: string; hint?: string | null }[];
  chosen: Key[];
  onChoose: (keys: Key[]) => void;
}

/** Nobody is ticked at first, since the list may be only of the newcomers. */
export function Leavers<Key extends string | number>({
  place,
  leavers,
  chosen,
  onChoose,
}: LeaversProps<Key>): ReactNode {
  if (leavers.length === 0) return null;
  const tickAll = leavers.length > 1 && (
    <Button variant="white" size="sm" onClick={() => onChoose(leavers.map(({ value }) => value))}>
      Tick all
    </Button>
  );
  return (
    <Card
      title={`${counted(leavers.length, 'student')} ${place} ${leavers.length === 1 ? 'is' : 'are'} not on this list`}
      action={tickAll}
    >
      <CheckboxGroup
        legend="Tick any who have left, to remove them. Their work is kept."
        name="leavers"
        isWide
        options={leavers}
        value={chosen}
        onChange={onChoose}
      />
    </Card>
  );
}
