import type { ReactNode } from 'react';
import type { OpenGame } from '#shared/games/schemas.ts';
import { gameUrl } from '#shared/games/urls.ts';
import { gamePinWidget, liveGameWidget } from '#shared/games/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export function gamePage(props: PropsOf<typeof liveGameWidget>): PageContent {
  return {
    title: `Live game: ${props.title}`,
    layout: props.host ? 'standard' : 'reading',
    section: props.host ? '/classrooms' : '/classes',
    admits: { grapher: true },
    body: <Widget of={liveGameWidget} props={props} />,
  };
}

export function pinPage(pin: string | undefined, games: OpenGame[]): PageContent {
  const body = (
    <>
      <PageHeading title="Join a live game" lead="The PIN is on your teacher’s screen." />
      <OpenGames games={games} />
      <Widget of={gamePinWidget} props={{ pin }} />
    </>
  );
  return { title: 'Join a live game', layout: 'narrow', section: '/classes', body };
}

export function OpenGames({ games }: { games: OpenGame[] }): ReactNode {
  return games.map((game) => (
    <div key={game.id} className="notice spread" data-tone="success">
      <span>
        <strong>{`${game.classroomName} has a live game on:`}</strong> {game.title}
      </span>
      <a className="button" href={gameUrl(game)}>
        Join the game
      </a>
    </div>
  ));
}
