import { Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { gamesApi } from '#shared/games/api.ts';
import type { HostView } from '#shared/games/schemas.ts';
import { call } from '../../runtime/api.ts';
import { useAction } from '../../runtime/queries.ts';
import { Button, ignoreSecondClick } from '../../ui/button.tsx';

export function Players({
  view,
  onChange,
}: {
  view: HostView;
  onChange: (view: HostView) => void;
}): ReactNode {
  const removing = useAction(
    (change: { playerId: number; isRemoved: boolean }) =>
      call(gamesApi.setRemoved, { id: view.stage.id, ...change }),
    onChange,
  );
  if (view.players.length === 0) return <p className="muted">Names appear here as students join.</p>;
  return (
    <Names onClickCapture={ignoreSecondClick}>
      {view.players.map(({ id, name, team, isRemoved }) => (
        <li key={id} data-tone={isRemoved ? 'neutral' : 'info'}>
          {isRemoved ? <s>{name}</s> : <strong>{name}</strong>}
          {team && <small>{team}</small>}
          <Button
            variant="transparent"
            size="sm"
            aria-label={isRemoved ? `Let ${name} back in` : `Remove ${name}`}
            title={isRemoved ? 'Let back in' : 'Remove'}
            onClick={() => removing.mutate({ playerId: id, isRemoved: !isRemoved })}
          >
            {isRemoved ? <Undo2 aria-hidden /> : <X aria-hidden />}
          </Button>
        </li>
      ))}
    </Names>
  );
}

const Names = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  padding: 0;

  li {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 4px 0 4px 14px;
    border-radius: var(--radius-control);
  }
`;
