import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { gamesApi } from '#shared/games/api.ts';
import { ordinal } from '#shared/games/rules.ts';
import { playerChannel, type PlayerView, type Stage } from '#shared/games/schemas.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { counted } from '#shared/kit/text.ts';
import { Tools } from '../../learning/tools/tools.tsx';
import { call } from '../../runtime/api.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Badge } from '../../ui/surfaces.tsx';
import { Leaderboard, Podium } from '../leaderboard.tsx';
import { Countdown, type GameFacts, Reconnecting, Shut, Spotlight } from '../stage-parts.tsx';
import { useGame } from '../use-game.ts';
import { Answering, Marked } from './answering.tsx';

export function Joining(game: GameFacts): ReactNode {
  const { id } = game;
  const joining = useQuery({
    queryKey: ['joining', id],
    queryFn: () => call(gamesApi.join, { id }).then(() => call(gamesApi.playerView, { id })),
  });
  if (joining.error instanceof Refusal && joining.error.status < 500)
    return <Shut reason={joining.error.message} classUrl={game.classUrl} />;
  return (
    <Loaded query={joining} what="the game">
      {(view) => <PlayerScreen {...game} firstView={view} />}
    </Loaded>
  );
}

export function PlayerScreen({
  id,
  title,
  classUrl,
  firstView,
}: GameFacts & { firstView: PlayerView }): ReactNode {
  const { view, stage, refusal, isAway } = useGame(playerChannel, firstView, () =>
    call(gamesApi.playerView, { id }),
  );
  if (refusal) return <Shut reason={refusal} classUrl={classUrl} />;
  const { phase, question, position } = stage;
  const answer = view.answer?.position === position ? view.answer : null;
  return (
    <div className="stack">
      <div className="page-heading">
        <div>
          <h1>{title}</h1>
          <p className="muted">{[view.name, view.team && `Team ${view.team}`].filter(Boolean).join(' · ')}</p>
        </div>
        <Badge tone="info">{counted(view.score, 'point')}</Badge>
      </div>
      <output className="visually-hidden">{announcement(stage)}</output>
      {isAway && <Reconnecting />}
      {phase === 'lobby' && (
        <Spotlight>
          <h2>You are in</h2>
          <p>The game starts when your teacher is ready.</p>
        </Spotlight>
      )}
      {phase === 'countdown' && <Countdown stage={stage} />}
      {phase === 'question' && question && (
        <Answering key={position} stage={stage} question={question} sent={answer?.response} />
      )}
      {phase === 'answers' && question && (
        <Marked
          stage={stage}
          question={question}
          answer={answer}
          isKnown={view.stage.version >= stage.version}
        />
      )}
      {phase === 'finished' && <Podium stage={stage} />}
      {(phase === 'leaderboard' || phase === 'finished') && <OwnResult view={view} classUrl={classUrl} />}
      {phase === 'leaderboard' && <Leaderboard stage={stage} />}
      {phase !== 'finished' && <Tools />}
    </div>
  );
}

function OwnResult({ view, classUrl }: { view: PlayerView; classUrl: string }): ReactNode {
  const { stage, score, place, rightCount, askedCount, resultUrl } = view;
  return (
    <div className="card spread">
      <div>
        <h2>{score > 0 ? `You are ${ordinal(place)}` : 'No points'}</h2>
        <p className="muted">{`${rightCount} of ${askedCount} right`}</p>
      </div>
      {stage.phase === 'finished' && (
        <div className="cluster">
          <LinkButton variant="white" href={classUrl}>
            Back to the class
          </LinkButton>
          {resultUrl && <LinkButton href={resultUrl}>Go over your answers</LinkButton>}
        </div>
      )}
    </div>
  );
}

function announcement({ phase, position, isPaused }: Stage): string {
  if (isPaused) return 'The game is paused.';
  if (phase === 'countdown') return `Get ready for question ${position + 1}.`;
  return phase === 'finished' ? 'The game is over.' : '';
}
