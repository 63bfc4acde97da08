import type { ReactNode } from 'react';
import { gradeTone } from '#shared/curriculum/outline.ts';
import type { PlayableActivity, RunState } from '#shared/learning/api.ts';
import { estimateInWords } from '#shared/learning/estimate.ts';
import { outcomeWording, type QuestionState } from '#shared/learning/question-state.ts';
import { Button } from '../../ui/button.tsx';
import { Badge } from '../../ui/surfaces.tsx';

interface PaperResultProps {
  schedule: PlayableActivity['schedule'];
  run: RunState;
  onReview: (position: number) => void;
  onRestart: () => void;
}

export function PaperResult({
  schedule,
  run: { questions },
  onReview,
  onRestart,
}: PaperResultProps): ReactNode {
  const lines = questions.flatMap((question) => {
    const line = schedule[question.position];
    return line ? { ...line, question, isRight: meets(question, line.grade.name) } : [];
  });
  return (
    <div className="stack">
      <div>
        <p className="muted">Your estimate</p>
        <h2 className="section-title">{estimateInWords(lines)}</h2>
        <p className="muted">{`You met ${lines.filter(({ isRight }) => isRight).length} of the ${lines.length} lines below. This is an estimate from these questions alone, not a result.`}</p>
      </div>
      <h3>Marking schedule</h3>
      <ul className="rows wrapping">
        {lines.map(({ question: { position, outcome, selfGrade }, grade, evidenceHtml }) => (
          <li key={position}>
            <div>
              <div className="cluster tight">
                <button
                  className="row-title"
                  onClick={() => onReview(position)}
                >{`Question ${position + 1}`}</button>
                <Badge tone={gradeTone(grade)}>{grade.name}</Badge>
              </div>
              <p className="muted small" dangerouslySetInnerHTML={{ __html: evidenceHtml }} />
            </div>
            <Badge tone={outcomeWording[outcome].tone}>
              {selfGrade ? `Your mark: ${selfGrade}` : outcomeWording[outcome].words}
            </Badge>
          </li>
        ))}
      </ul>
      <div>
        <Button variant="white" onClick={onRestart}>
          Sit it again
        </Button>
      </div>
    </div>
  );
}

/** A written answer meets its line when the student marks it at the line's grade or above, or else at the top of its guide. */
function meets({ outcome, selfGrade, key }: QuestionState, gradeName: string): boolean {
  if (outcome !== 'self-marked') return outcome === 'right';
  const steps = key?.guide.map(({ grade }) => grade) ?? [];
  return steps.slice(steps.indexOf(gradeName)).includes(selfGrade ?? '');
}
