import { type ReactNode, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { readMark } from '#shared/assessments/pasted-marks.ts';
import { gradeScores, isValidMark, markInWords, markStep } from '#shared/assessments/results.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import { Field } from '../../ui/field.tsx';
import { Badge } from '../../ui/surfaces.tsx';
import { markTone } from '../annotations/mark-tone.ts';
import { goToNextStop } from './stops.ts';

interface MarkBoxProps {
  /** Whose, or which question's, mark it is. */
  name: string;
  method: PaperContent['marking'];
  points: number;
  automaticMark: number | null;
  /** Null leaves the automatic mark standing. */
  value: number | null;
  readOnly?: boolean;
  onChange: (mark: number | null) => void;
}

export function MarkBox({
  name,
  method,
  points,
  automaticMark,
  value,
  readOnly,
  onChange,
}: MarkBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const beforeTyping = useRef(value);
  const mark = value ?? automaticMark;
  const read = readMark(typed ?? '');
  const isWrong = read !== null && !isValidMark(method, points, read);
  const range =
    method === 'grade-scores'
      ? `0 to ${points}, for N0 to ${gradeScores[points]}`
      : `0 to ${points}${markStep(method) < 1 ? ', in halves' : ''}`;

  function type(text: string): void {
    const next = readMark(text);
    setTyped(text);
    if (typed === undefined) beforeTyping.current = value;
    // A slip such as 12 must not leave its first digit standing as the mark.
    const kept = next === null || isValidMark(method, points, next) ? next : beforeTyping.current;
    if (kept !== value) onChange(kept);
  }

  const origin = value === null ? (mark === null ? range : 'Marked automatically') : 'Marked by hand';
  return (
    <Field label="Mark" hint={origin} error={isWrong ? `Enter ${range}.` : undefined}>
      {(control) => (
        <div className="cluster">
          <Box
            {...control}
            data-stop
            aria-label={`Mark for ${name}`}
            inputMode="decimal"
            autoComplete="off"
            readOnly={readOnly}
            value={typed ?? String(mark ?? '')}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => type(target.value)}
            onBlur={() => isWrong || setTyped(undefined)}
            onKeyDown={(event) =>
              isWrong ? event.key === 'Enter' && event.currentTarget.select() : goToNextStop(event)
            }
          />
          {mark === null || isWrong ? (
            <strong>{`of ${points}`}</strong>
          ) : (
            <Badge tone={markTone(mark, points)}>{markInWords(method, points, mark)}</Badge>
          )}
        </div>
      )}
    </Field>
  );
}

const Box = styled.input`
  && {
    width: 84px;
    font-size: var(--paragraph-lg);
    font-weight: 700;
    text-align: center;
  }
`;
