import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { QuestionCard } from '#shared/assessments/papers-api.ts';
import { gradeScores } from '#shared/assessments/results.ts';
import type { PaperContent, PaperItem } from '#shared/assessments/schemas.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choices.tsx';
import { NumberField, SelectField } from '../../ui/field.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { QuestionSummary } from './question-summary.tsx';

interface ItemCardProps {
  content: PaperContent;
  item: PaperItem;
  position: number;
  card: QuestionCard | undefined;
  onItems: (items: PaperItem[]) => void;
  onEdit: () => void;
}

export function ItemCard({
  content: { items, marking },
  item,
  position,
  card,
  onItems,
  onEdit,
}: ItemCardProps): ReactNode {
  const name = `question ${position + 1}`;
  const change = (changes: Partial<PaperItem>): void =>
    onItems(items.with(position, { ...item, ...changes }));
  const move = (step: number): void =>
    onItems(items.toSpliced(position, 1).toSpliced(position + step, 0, item));
  const actions = (
    <div className="cluster tight">
      <Button
        variant="transparent"
        size="sm"
        aria-label={`Move ${name} up`}
        disabled={position === 0}
        onClick={() => move(-1)}
      >
        <ArrowUp aria-hidden />
      </Button>
      <Button
        variant="transparent"
        size="sm"
        aria-label={`Move ${name} down`}
        disabled={position === items.length - 1}
        onClick={() => move(1)}
      >
        <ArrowDown aria-hidden />
      </Button>
      <Button variant="white" size="sm" aria-label={`Edit ${name}`} onClick={onEdit}>
        Edit
      </Button>
      <Button
        variant="white"
        size="sm"
        aria-label={`Remove ${name}`}
        onClick={() => onItems(items.toSpliced(position, 1))}
      >
        Remove
      </Button>
    </div>
  );
  return (
    <Card title={`Question ${position + 1}`} action={actions}>
      {card && <QuestionSummary {...card} />}
      <Options>
        {marking === 'points' && (
          <NumberField
            label="Marks"
            name="points"
            value={item.points}
            onChange={(points) => change({ points: Math.min(100, Math.max(1, points)) })}
          />
        )}
        {marking === 'grade-scores' && (
          <SelectField
            label="Top score"
            name="points"
            value={String(item.points)}
            onChange={(points) => change({ points: Number(points) })}
          >
            {gradeScores.slice(1).map((score, index) => (
              <option key={score} value={index + 1}>
                {score}
              </option>
            ))}
          </SelectField>
        )}
        <Checkbox
          label="Students can attach photos or a PDF"
          name="allowsFiles"
          value={item.allowsFiles}
          onChange={(allowsFiles) => change({ allowsFiles })}
        />
      </Options>
    </Card>
  );
}

const Options = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 12px 24px;
  align-items: end;

  & > div {
    width: 96px;
  }

  & > label {
    margin-bottom: 9px;
  }
`;
