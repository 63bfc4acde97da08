import { Flame } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { styled } from 'styled-components';
import { gamesApi } from '#shared/games/api.ts';
import { streakPoints, studyScore } from '#shared/games/rules.ts';
import { studyRoundUrl } from '#shared/games/urls.ts';
import { studyGameWidget } from '#shared/games/widgets.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { RunState } from '#shared/learning/api.ts';
import { resultUrl } from '#shared/learning/urls.ts';
import { type Recorder, Recording } from '../learning/recorder.ts';
import { RunPlayer } from '../learning/runs/run-player.tsx';
import { Tools } from '../learning/tools/tools.tsx';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { deviceStorage } from '../runtime/device-storage.ts';
import { LinkButton } from '../ui/button.tsx';
import { Badge } from '../ui/surfaces.tsx';

export const widget = defineWidget(studyGameWidget, StudyGame);

const device = deviceStorage('localStorage');

function StudyGame({ run, tickets, best: storedBest }: PropsOf<typeof studyGameWidget>): ReactNode {
  const usual = use(Recording);
  const [best] = useState(() => (tickets ? Number(device.read('study-best')) : storedBest));
  return (
    <Recording value={tickets ? demoRecorder(usual, tickets, run) : usual}>
      <div className="stack">
        <RunPlayer
          run={run}
          above={(current) => <Scoreboard run={current} best={best} />}
          result={(current) => <Result run={current} best={best} isDemo={tickets !== undefined} />}
        />
        <Tools />
      </div>
    </Recording>
  );
}

function demoRecorder(usual: Recorder, tickets: string[], run: RunState): Recorder {
  const questions = [...run.questions];
  return {
    ...usual,
    keepsNothing: true,
    solution: undefined,
    async answer({ position }, { response }) {
      const marked = await call(gamesApi.answerDemo, { ticket: tickets[position] ?? '', response });
      questions[position] = marked.question;
      const { score } = scoreIn({ ...run, questions });
      if (score > Number(device.read('study-best'))) device.write('study-best', String(score));
      return { ...marked, mastery: null, following: null, progress: null };
    },
  };
}

function Scoreboard({ run, best }: { run: RunState; best: number }): ReactNode {
  const { score, streak } = scoreIn(run);
  return (
    <Figures aria-live="polite" aria-atomic>
      <div>
        <dt>Score</dt>
        <dd>{score.toLocaleString('en-NZ')}</dd>
      </div>
      <div>
        <dt>Streak</dt>
        <dd>
          {streak > 1 && <Flame aria-hidden />}
          {streak}
        </dd>
      </div>
      <div>
        <dt>Next is worth</dt>
        <dd>{run.questions.some(({ outcome }) => outcome === 'open') ? streakPoints(streak) : '–'}</dd>
      </div>
      <div>
        <dt>Your best</dt>
        <dd>{Math.max(best, score).toLocaleString('en-NZ')}</dd>
      </div>
    </Figures>
  );
}

function Result({ run, best, isDemo }: { run: RunState; best: number; isDemo: boolean }): ReactNode {
  const { score, longestStreak } = scoreIn(run);
  const right = run.questions.filter(({ outcome }) => outcome === 'right').length;
  return (
    <div className="empty-state">
      {score > best && <Badge tone="success">A new personal best</Badge>}
      <h2>{`You scored ${counted(score, 'point')}`}</h2>
      <p>{`${right} of ${run.length} right, with a longest streak of ${longestStreak}.`}</p>
      <div className="cluster">
        <LinkButton href={studyRoundUrl}>Play again</LinkButton>
        <LinkButton variant="white" href={isDemo ? '/register' : resultUrl(run)}>
          {isDemo ? 'Make a free account' : 'Go over your answers'}
        </LinkButton>
      </div>
    </div>
  );
}

function scoreIn({ questions }: RunState): ReturnType<typeof studyScore> {
  return studyScore(
    questions.filter(({ outcome }) => outcome !== 'open').map(({ outcome }) => outcome === 'right'),
  );
}

const Figures = styled.dl`
  display: grid;
  grid-template-columns: repeat(4, auto);
  gap: 8px;
  justify-content: space-between;
  padding: 14px clamp(16px, 4vw, 34px);
  border-radius: var(--radius-card);
  background: var(--eggplant);
  color: var(--on-eggplant);
  font-size: 13px;

  dd {
    display: flex;
    gap: 4px;
    align-items: center;
    color: var(--card);
    font-size: 24px;
    font-weight: 700;
  }

  .lucide {
    color: var(--mint);
  }
`;
