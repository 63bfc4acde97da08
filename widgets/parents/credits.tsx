import type { ReactNode } from 'react';
import type { Week } from '#shared/parents/schemas.ts';
import { creditsCaveat } from '#shared/parents/wording.ts';
import { Card } from '../ui/surfaces.tsx';

const terms = {
  Standard:
    'One assessed topic in a subject. Internal ones are assessed at school, and external ones by NZQA, usually in an exam.',
  Credits: 'Passing a standard earns all of its credits, often 3 to 6. A higher grade earns no more of them.',
  Grades: 'Not Achieved, Achieved, Merit and Excellence. Achieved is a pass.',
  Level:
    'Levels 1, 2 and 3 are usually taken in Years 11, 12 and 13. Each needs 60 credits, plus literacy and numeracy.',
  Endorsement:
    'A level is endorsed with Merit or Excellence when 50 of its credits are at that grade or better.',
};

export function Credits({ firstName, credits }: Week): ReactNode {
  if (!credits)
    return (
      <Card title="Credits">
        <p>{`${firstName} has no NCEA results recorded here yet, and can add them under My NCEA.`}</p>
      </Card>
    );
  const { level, earned, needed, sentences } = credits;
  return (
    <Card title={`Level ${level} credits`}>
      <div className="stack tight">
        <p className="muted">
          <strong className="headline-figure">{earned}</strong> {`of the ${needed} needed`}
        </p>
        <progress
          aria-label={`Credits towards Level ${level}`}
          value={Math.min(earned, needed)}
          max={needed}
        />
      </div>
      <p>{sentences.join(' ')}</p>
      <p className="muted small">{creditsCaveat}</p>
    </Card>
  );
}

export function NceaGuide(): ReactNode {
  return (
    <Card title="How NCEA works">
      <dl className="columns small">
        {Object.entries(terms).map(([term, meaning]) => (
          <div key={term}>
            <dt className="row-title">{term}</dt>
            <dd className="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
