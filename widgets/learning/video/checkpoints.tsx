import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import type { RunState } from '#shared/learning/api.ts';
import { isFinished } from '#shared/learning/question-state.ts';
import { Question } from '../../questions/question.tsx';
import { Button } from '../../ui/button.tsx';
import { Sheet } from '../runs/frame.tsx';
import { useShowingQuestion } from '../runs/shown-question.ts';
import { useRun } from '../runs/use-run.ts';

interface CheckpointsProps {
  run: RunState;
  /** When each question is asked, and where the video is, in seconds. */
  times: number[];
  time: number;
  player: RefObject<HTMLVideoElement | null>;
}

/** Stops the video at the first question that it has reached, and that is neither answered nor skipped. */
export function Checkpoints({ run: first, times, time, player }: CheckpointsProps): ReactNode {
  const { run, actionsFor } = useRun(first);
  const [passed, setPassed] = useState(
    first.questions.filter(({ outcome }) => isFinished(outcome)).map(({ position }) => position),
  );
  const question = run.questions.find(
    ({ position }) => !passed.includes(position) && (times[position] ?? Infinity) <= time,
  );
  const position = question?.position;
  useShowingQuestion(run.id, position);

  useEffect(() => {
    if (position === undefined) return;
    player.current?.pause();
    if (document.fullscreenElement) void document.exitFullscreen();
  }, [position, player]);

  if (!question) return null;

  function carryOn(from: number): void {
    setPassed([...passed, from]);
    player.current?.focus();
    player.current?.play().catch(() => {});
  }

  return (
    <Sheet key={position} label="Checkpoint question" takesFocus>
      <div className="stack">
        <div className="spread">
          <h2>Checkpoint</h2>
          {!isFinished(question.outcome) && (
            <Button variant="link" size="sm" onClick={() => carryOn(question.position)}>
              Skip for now
            </Button>
          )}
        </div>
        <Question
          question={question}
          actions={actionsFor(question)}
          draft={`answer:${run.id}:${position}`}
          next={<Button onClick={() => carryOn(question.position)}>Keep watching</Button>}
        />
      </div>
    </Sheet>
  );
}
