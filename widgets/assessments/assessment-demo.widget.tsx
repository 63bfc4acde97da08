import { type ReactNode, useState } from 'react';
import type { Marks } from '#shared/assessments/marking-api.ts';
import { resultInWords, resultOf } from '#shared/assessments/results.ts';
import { assessmentDemoWidget } from '#shared/assessments/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { learningApi, triesPerQuestion } from '#shared/learning/api.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { LinkButton } from '../ui/button.tsx';
import { Badge, Card } from '../ui/surfaces.tsx';
import { AnswerMarker } from './marking/answer-marker.tsx';
import { Player } from './player/player.tsx';
import { useRehearsal } from './player/use-rehearsal.ts';

type Sample = PropsOf<typeof assessmentDemoWidget>['questions'][number];
type Marked = Pick<Sample, 'points'> & { question: QuestionState; automaticMark: number | null };

export const widget = defineWidget(assessmentDemoWidget, AssessmentDemo);

function AssessmentDemo({ questions }: PropsOf<typeof assessmentDemoWidget>): ReactNode {
  const rehearsal = useRehearsal(questions.length);
  const handingIn = useAction(() =>
    Promise.all(
      questions.map((sample, position) => mark(sample, rehearsal.working[position]?.answer ?? null)),
    ),
  );
  if (handingIn.data) return <MarkersSide marked={handingIn.data} />;
  return (
    <Player
      title="Try an assessment"
      instructions="Answer as a student would, then hand in to see what the teacher sees."
      questions={questions}
      status={<Badge>A sample: nothing is stored</Badge>}
      {...rehearsal}
      isHandingIn={handingIn.isPending}
      onHandIn={() => handingIn.mutate()}
    />
  );
}

async function mark({ name, points }: Sample, response: QuestionState['lastResponse']): Promise<Marked> {
  const finish = (given: typeof response): ReturnType<typeof call<typeof learningApi.answerSample>> =>
    call(learningApi.answerSample, { name, tryNumber: triesPerQuestion, response: given });
  const { question, advice } = await finish(response);
  if (advice)
    return {
      points,
      automaticMark: null,
      question: { ...(await finish(null)).question, lastResponse: response },
    };
  return {
    points,
    question,
    automaticMark: question.outcome.includes('mark')
      ? null
      : question.outcome.startsWith('right')
        ? points
        : 0,
  };
}

function MarkersSide({ marked }: { marked: Marked[] }): ReactNode {
  const [given, setGiven] = useState<Marks[]>(
    marked.map(() => ({ mark: null, comment: '', annotations: [] })),
  );
  const result = resultOf(
    { marking: 'points', cutScores: [], items: marked },
    marked.map(({ automaticMark }, position) => given[position]?.mark ?? automaticMark),
  );
  return (
    <div className="stack">
      <div className="page-heading">
        <div>
          <h1>The marker’s side</h1>
          <p className="muted">
            Automatic marks are already in. Mark the rest, and select some words to add a note about them.
          </p>
        </div>
        <div className="cluster">
          <output>{result.isComplete ? `Total: ${resultInWords(result)}` : `${result.total} so far`}</output>
          <LinkButton href="/register?role=Teacher">Set up a class</LinkButton>
        </div>
      </div>
      {marked.map((answer, position) => (
        <Card key={position} title={`Question ${position + 1}`}>
          <AnswerMarker
            answer={{ ...answer, files: [] }}
            method="points"
            name={`question ${position + 1}`}
            marks={given[position] ?? { mark: null, comment: '', annotations: [] }}
            onChange={(marks) => setGiven(given.with(position, marks))}
          />
        </Card>
      ))}
    </div>
  );
}
