import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { gamesApi } from '#shared/games/api.ts';
import { gameUrl } from '#shared/games/urls.ts';
import { second } from '#shared/kit/dates.ts';
import { call } from '../runtime/api.ts';
import { LinkButton } from '../ui/button.tsx';
import { Notice } from '../ui/surfaces.tsx';

/** Appears by itself when the teacher opens a lobby. */
export function OpenGame({ classroomId }: { classroomId: number }): ReactNode {
  const { data } = useQuery({
    queryKey: [gamesApi.open.path],
    queryFn: () => call(gamesApi.open, {}),
    // For a lesson's length, or an open tab would keep its session alive for ever.
    refetchInterval: ({ state }) => state.dataUpdateCount + state.errorUpdateCount < 300 && 10 * second,
    refetchOnWindowFocus: 'always',
  });
  const game = data?.find((each) => each.classroomId === classroomId);
  if (!game) return null;
  return (
    <Notice tone="success">
      <div className="spread">
        <span>
          <strong>A live game is on:</strong> {game.title}
        </span>
        <LinkButton href={gameUrl(game)}>Join the game</LinkButton>
      </div>
    </Notice>
  );
}
