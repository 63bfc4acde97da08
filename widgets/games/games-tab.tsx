import { Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { gamesApi } from '#shared/games/api.ts';
import { gameReportUrl, gameUrl } from '#shared/games/urls.ts';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { showDialog } from '../classrooms/class-dialogs.tsx';
import { useClassroom } from '../classrooms/use-classroom.ts';
import { useCall } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Badge, Card, EmptyState, Row } from '../ui/surfaces.tsx';

export function GamesTab(): ReactNode {
  const { Id } = useClassroom();
  return (
    <Loaded query={useCall(gamesApi.ofClass, { id: Id })} what="the games">
      {(games) =>
        games.length === 0 ? (
          <NoGames />
        ) : (
          <Card title="Live games">
            <ul className="rows">
              {games.map((game) => (
                <Row
                  key={game.id}
                  title={game.title}
                  url={game.isOver ? gameReportUrl(game) : gameUrl(game)}
                  detail={`${formatDayAndTime(game.createdAt)} · ${counted(game.playerCount, 'player')}`}
                >
                  {!game.isOver && <Badge tone="success">On now</Badge>}
                </Row>
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}

function NoGames(): ReactNode {
  const { canEdit } = useClassroom();
  return (
    <EmptyState
      icon={Gamepad2}
      title="No games yet"
      text="Put questions on the big screen, and the class answers on their own devices. Their answers feed your insights."
    >
      {canEdit && <Button onClick={() => showDialog({ name: 'live-game' })}>Start a live game</Button>}
    </EmptyState>
  );
}
