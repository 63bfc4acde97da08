import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatDuration } from '#shared/kit/dates.ts';
import { LinkButton } from '../ui/button.tsx';
import { Badge, Notice } from '../ui/surfaces.tsx';
import { type TimedStage, useSecondsLeft } from './use-game.ts';

export interface GameFacts {
  id: number;
  title: string;
  classUrl: string;
}

export function Countdown({ stage }: { stage: TimedStage }): ReactNode {
  const seconds = useSecondsLeft(stage);
  return (
    <Spotlight>
      <h2>{`Question ${stage.position + 1} of ${stage.length}`}</h2>
      <Huge aria-hidden={!stage.isPaused}>{stage.isPaused ? 'Paused' : Math.max(1, seconds ?? 1)}</Huge>
      <p>Get ready</p>
    </Spotlight>
  );
}

export function QuestionClock({ stage }: { stage: TimedStage }): ReactNode {
  const seconds = useSecondsLeft(stage);
  return (
    <Clock>
      <h2>{`Question ${stage.position + 1} of ${stage.length}`}</h2>
      {seconds === null ? (
        <span />
      ) : (
        <progress value={seconds} max={stage.seconds ?? 1} aria-label="Time left" />
      )}
      {stage.isPaused && <Badge tone="warning">Paused</Badge>}
      {seconds !== null && <strong role="timer">{formatDuration(seconds)}</strong>}
    </Clock>
  );
}

export function Reconnecting(): ReactNode {
  return <Notice tone="error">We cannot reach Fernpath, and are trying again. The scores are safe.</Notice>;
}

export function Shut({ reason, classUrl }: { reason: string; classUrl: string }): ReactNode {
  return (
    <div className="card empty-state">
      <h1>{reason}</h1>
      <LinkButton href={classUrl}>Back to the class</LinkButton>
    </div>
  );
}

export const Spotlight = styled.section`
  --focus: var(--mint);
  display: flex;
  flex-direction: column;
  gap: 12px;
  align-items: center;
  justify-content: center;
  min-height: 300px;
  padding: clamp(20px, 4vw, 36px);
  border-radius: var(--radius-card);
  background: var(--eggplant);
  color: var(--on-eggplant);
  font-size: var(--paragraph-lg);
  text-align: center;

  h2 {
    color: var(--card);
    font-size: clamp(22px, 4vw, 30px);
  }
`;

export const Huge = styled.p`
  color: var(--mint);
  font-size: clamp(52px, 10vw, 104px);
  font-weight: 800;
  line-height: 1.05;
`;

const Clock = styled.div`
  display: flex;
  gap: 16px;
  align-items: center;

  h2 {
    flex: none;
  }

  & > :nth-child(2) {
    flex: 1;
  }

  strong {
    flex: none;
    font-size: 24px;
  }
`;
