import { type ReactNode, useState } from 'react';
import type { ActivityPlace } from '#shared/curriculum/outline.ts';
import { learningApi, type PlayableActivity, type RunState } from '#shared/learning/api.ts';
import { call } from '../../runtime/api.ts';
import { useAction } from '../../runtime/queries.ts';
import { RunPlayer } from '../runs/run-player.tsx';
import type { NextLink } from './onward.tsx';
import { PaperResult } from './paper-result.tsx';
import { QuizResult } from './quiz-result.tsx';

export function Quiz({
  place,
  firstRun,
  schedule,
  next,
}: {
  place: ActivityPlace;
  firstRun: RunState;
  schedule: PlayableActivity['schedule'];
  next: NextLink;
}): ReactNode {
  const [run, setRun] = useState(firstRun);
  const restart = useAction(() => call(learningApi.restartQuiz, { id: place.activity.id }), setRun);
  return (
    <RunPlayer
      key={run.id}
      run={run}
      takesFocus={run !== firstRun}
      result={(finished, review) =>
        schedule.length > 0 ? (
          <PaperResult
            schedule={schedule}
            run={finished}
            onReview={review}
            onRestart={() => restart.mutate()}
          />
        ) : (
          <QuizResult
            place={place}
            run={finished}
            next={next}
            onReview={review}
            onRestart={() => restart.mutate()}
          />
        )
      }
    />
  );
}
