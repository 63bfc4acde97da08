import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { gradeWording } from '#shared/assessments/results.ts';
import type { Awards } from '#shared/credits/awards-schema.ts';
import { gainsBetween } from '#shared/credits/gains.ts';
import type { ResultGrade, StandardFacts, StandardResult } from '#shared/credits/results.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Card, Notice, Row } from '../ui/surfaces.tsx';
import { GradeField, StandardField } from './result-fields.tsx';

interface WhatIfProps {
  catalogue: StandardFacts[];
  thisYear: number;
  real: Awards;
  /** With the supposed results. */
  awards: Awards;
  supposed: StandardResult[];
  onChange: (supposed: StandardResult[]) => void;
}

export function WhatIf({ catalogue, thisYear, real, awards, supposed, onChange }: WhatIfProps): ReactNode {
  const [number, setNumber] = useState('');
  const [grade, setGrade] = useState<ResultGrade>('merit');
  const [error, setError] = useState<string>();
  const without = (standard: string): StandardResult[] =>
    supposed.filter((result) => result.standard !== standard);
  const gains = gainsBetween(real, awards);

  function submit(): void {
    const facts = catalogue.find(({ standard }) => standard === number.trim());
    setError(facts ? undefined : 'Choose a standard from the suggestions.');
    if (!facts) return;
    onChange([...without(facts.standard), { ...facts, grade, year: thisYear }]);
    setNumber('');
  }

  return (
    <Card title="What if?">
      <Form state={{ errors: {}, failure: null, isSending: false, submit }}>
        <StandardField
          catalogue={catalogue}
          name="supposed"
          value={number}
          error={error}
          onChange={setNumber}
        />
        <GradeField name="supposedGrade" value={grade} onChange={setGrade} />
        <Button type="submit" variant="white">
          Try it
        </Button>
      </Form>
      <ul className="rows">
        {supposed.map(({ standard, grade: tried }) => (
          <Row key={standard} title={`${gradeWording[tried].words} in ${standard}`}>
            <Button
              variant="transparent"
              size="sm"
              aria-label={`Stop trying ${standard}`}
              onClick={() => onChange(without(standard))}
            >
              <X aria-hidden />
            </Button>
          </Row>
        ))}
      </ul>
      <div className="announcements" aria-live="polite">
        {supposed.length > 0 && (
          <Notice tone={gains.length > 0 ? 'success' : 'info'}>
            {gains.length > 0
              ? `You would gain: ${gains.join('; ')}.`
              : 'That earns no new award yet. The figures show how much closer it takes you.'}
          </Notice>
        )}
      </div>
    </Card>
  );
}
