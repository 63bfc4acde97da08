import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { gamesApi } from '#shared/games/api.ts';
import { hostChannel, type HostView } from '#shared/games/schemas.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import type { Label } from '#shared/questions/fields.ts';
import { Solution } from '../../questions/solution.tsx';
import { call } from '../../runtime/api.ts';
import { Prose } from '../../ui/html.tsx';
import { Card, Notice } from '../../ui/surfaces.tsx';
import { Leaderboard, Podium } from '../leaderboard.tsx';
import { Spread } from '../spread.tsx';
import { Countdown, type GameFacts, QuestionClock, Reconnecting, Shut } from '../stage-parts.tsx';
import { type TimedStage, useGame } from '../use-game.ts';
import { Controls } from './controls.tsx';
import { Lobby, spaced } from './lobby.tsx';
import { Players } from './players.tsx';

export function HostScreen({
  firstView,
  siteUrl,
  ...game
}: GameFacts & { firstView: HostView; siteUrl: string }): ReactNode {
  const { view, stage, refusal, isAway, take } = useGame(hostChannel, firstView, () =>
    call(gamesApi.hostView, { id: game.id }),
  );
  if (refusal) return <Shut reason={refusal} classUrl={game.classUrl} />;
  const { phase, question } = stage;
  return (
    <div className={phase === 'finished' ? 'stack' : 'stack projected'}>
      <div className="page-heading">
        <div>
          <h1>{game.title}</h1>
          <p className="muted">
            {phase === 'finished' ? 'Live game' : `Live game · PIN ${spaced(view.pin)}`}
          </p>
        </div>
        <Controls {...game} view={view} stage={stage} onChange={take} />
      </div>
      {isAway && <Reconnecting />}
      {phase === 'lobby' && (
        <>
          <Lobby pin={view.pin} siteUrl={siteUrl} />
          <Card title={`Players (${playerCount(view)})`}>
            <Players view={view} onChange={take} />
          </Card>
        </>
      )}
      {phase === 'countdown' && <Countdown stage={stage} />}
      {phase === 'question' && question && <Asking view={view} stage={stage} question={question} />}
      {phase === 'answers' && question && <Answers stage={stage} question={question} />}
      {phase === 'leaderboard' && <Leaderboard stage={stage} />}
      {phase === 'finished' && <Podium stage={stage} />}
      {phase === 'finished' && stage.teams.length > 0 && stage.leaders.length > 0 && (
        <Leaderboard stage={stage} />
      )}
    </div>
  );
}

function Asking({
  view,
  stage,
  question,
}: {
  view: HostView;
  stage: TimedStage;
  question: QuestionState;
}): ReactNode {
  const { options } = question.view as { options?: Label[] };
  const answered = view.stage.position === stage.position ? view.answeredCount : 0;
  return (
    <Board className="card stack">
      <QuestionClock stage={stage} />
      {stage.isPaused && <Notice tone="warning">The game is paused.</Notice>}
      <Prose html={question.stemHtml} />
      {options && (
        <Options>
          {options.map(({ html }) => (
            <li key={html} dangerouslySetInnerHTML={{ __html: html }} />
          ))}
        </Options>
      )}
      <output className="muted">{`${answered} of ${playerCount(view)} answered`}</output>
    </Board>
  );
}

function Answers({ stage, question }: { stage: TimedStage; question: QuestionState }): ReactNode {
  return (
    <div className="columns wide">
      <Board className="card stack" data-half>
        <h2>{`Question ${stage.position + 1} of ${stage.length}`}</h2>
        <Prose html={question.stemHtml} />
        <Solution question={question} />
      </Board>
      <Board className="card stack" data-half>
        <h2>How the class answered</h2>
        <Spread rows={stage.spread} />
      </Board>
    </div>
  );
}

function playerCount({ players }: HostView): number {
  return players.filter(({ isRemoved }) => !isRemoved).length;
}

/** Large enough to read from the back of a classroom. */
const Board = styled.section`
  font-size: clamp(18px, 2.8vw, 40px);

  &:not([data-half]) {
    justify-content: space-between;
    min-height: calc(100vh - 170px);
  }

  &[data-half] {
    font-size: clamp(17px, 1.8vw, 26px);
  }

  .prose,
  .prose p {
    max-width: none;
    font-size: inherit;
  }

  output {
    font-size: var(--paragraph-xl);
  }
`;

const Options = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
  gap: 12px;
  padding: 0;
  font-size: 0.85em;
  list-style: none;

  li {
    padding: 14px 20px;
    border-radius: var(--radius-control);
    background: var(--purple-tint);
  }
`;
