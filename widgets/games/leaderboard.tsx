import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ordinal } from '#shared/games/rules.ts';
import type { Placing, Stage } from '#shared/games/schemas.ts';
import { counted } from '#shared/kit/text.ts';
import { Card } from '../ui/surfaces.tsx';
import { Spotlight } from './stage-parts.tsx';

export function Leaderboard({ stage: { leaders, teams } }: { stage: Stage }): ReactNode {
  return (
    <div className="columns wide">
      {teams.some(({ score }) => score > 0) && <Placings title="Teams" placings={teams} />}
      <Placings title="Leaderboard" placings={leaders} />
    </div>
  );
}

export function Podium({ stage: { leaders, teams } }: { stage: Stage }): ReactNode {
  const top = (teams.length > 0 ? teams : leaders).filter(({ score }) => score > 0).slice(0, 3);
  return (
    <Spotlight aria-label="Podium">
      <h2>{top.length > 0 ? 'Ka pai, everyone!' : 'The game is over'}</h2>
      <Steps>
        {top.map(({ name, score, place }) => (
          <li key={name}>
            {place === 1 && <Trophy aria-hidden />}
            <strong>{name}</strong>
            <span>{counted(score, 'point')}</span>
            <b data-place={place}>{ordinal(place)}</b>
          </li>
        ))}
      </Steps>
    </Spotlight>
  );
}

function Placings({ title, placings }: { title: string; placings: Placing[] }): ReactNode {
  const best = Math.max(1, ...placings.map(({ score }) => score));
  return (
    <Card title={title}>
      {placings.length === 0 && <p className="muted">Nobody has scored yet.</p>}
      <Lines>
        {placings.map(({ name, score, place }) => (
          <li key={name}>
            <span className="muted">{ordinal(place)}</span>
            <strong>{name}</strong>
            <span>{score.toLocaleString('en-NZ')}</span>
            <progress value={score} max={best} aria-hidden />
          </li>
        ))}
      </Lines>
    </Card>
  );
}

const Lines = styled.ol`
  display: grid;
  gap: 16px;
  padding: 0;
  font-size: clamp(17px, 2vw, 24px);

  li {
    display: grid;
    grid-template-columns: 2.2em minmax(0, 1fr) auto;
    gap: 4px 8px;
  }

  progress {
    grid-column: 2 / -1;
  }
`;

const Steps = styled.ol`
  display: flex;
  gap: clamp(6px, 2vw, 16px);
  align-items: flex-end;
  justify-content: center;
  width: 100%;
  margin-top: 12px;
  padding: 0;

  li {
    display: flex;
    flex: 0 1 200px;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    font-size: clamp(14px, 2vw, 20px);

    &:nth-child(2) {
      order: -1;
    }
  }

  .lucide {
    width: 36px;
    height: 36px;
    color: var(--mint);
  }

  strong {
    color: var(--card);
  }

  b {
    width: 100%;
    height: 64px;
    margin-top: 8px;
    padding-top: 10px;
    border-radius: var(--radius-control) var(--radius-control) 0 0;
    background: var(--purple);
    color: var(--card);
    font-size: 26px;

    &[data-place='1'] {
      height: 150px;
      background: var(--mint);
      color: var(--text);
    }

    &[data-place='2'] {
      height: 104px;
    }
  }
`;
