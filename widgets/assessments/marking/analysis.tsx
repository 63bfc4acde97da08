import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { ItemAnalysis, MarkingOverview } from '#shared/assessments/marking-schemas.ts';
import { counted } from '#shared/kit/text.ts';
import { onDemand } from '../../runtime/on-demand.tsx';
import { Button } from '../../ui/button.tsx';
import { Prose } from '../../ui/html.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Badge, Card } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { useFreshMarks } from './use-marking.ts';

const RegradeDialog = onDemand(async () => (await import('./regrade-dialog.tsx')).RegradeDialog);

export function Analysis({ overview: { id, canEdit } }: { overview: MarkingOverview }): ReactNode {
  const fixing = useOpened<ItemAnalysis>();
  return (
    <>
      <Loaded query={useFreshMarks(markingApi.analysis, { id })} what="the analysis">
        {(items) =>
          items.map((item) => (
            <Item key={item.position} {...item} onFix={canEdit ? () => fixing.open(item) : undefined} />
          ))
        }
      </Loaded>
      {fixing.value && <RegradeDialog sittingId={id} item={fixing.value} onClose={fixing.close} />}
    </>
  );
}

function Item({
  position,
  stemHtml,
  facility,
  discrimination,
  wrongAnswers,
  isVoid,
  onFix,
}: ItemAnalysis & { onFix?: () => void }): ReactNode {
  const title = `Question ${position + 1}`;
  const actions = (
    <div className="cluster">
      {discrimination !== null && discrimination < 0 && <Badge tone="warning">Worth checking</Badge>}
      {isVoid && <Badge tone="info">Full marks for all</Badge>}
      {onFix && (
        <Button
          variant="white"
          size="sm"
          aria-label={`Fix the key of question ${position + 1}`}
          onClick={onFix}
        >
          Fix the key
        </Button>
      )}
    </div>
  );
  return (
    <Card title={title} action={actions}>
      <Prose html={stemHtml} />
      <Figures className="small">
        <div>
          <strong>{`Difficulty${facility === null ? '' : `: ${difficultyInWords(facility)}`}`}</strong>
          <progress value={facility ?? 0} max={100} aria-label={`Marks earned in ${title}`} />
          <p className="muted">
            {facility === null ? 'Nothing is marked yet.' : `The class earned ${facility}% of its marks.`}
          </p>
        </div>
        <div>
          <strong>{`Discrimination${discrimination === null ? '' : `: ${discrimination.toFixed(2)}`}`}</strong>
          <p className="muted">{discriminationInWords(discrimination)}</p>
        </div>
        {wrongAnswers.length > 0 && (
          <div>
            <strong>Common wrong answers</strong>
            {wrongAnswers.map(({ words, count }) => (
              <p key={words} className="muted">{`${words} · ${counted(count, 'student')}`}</p>
            ))}
          </div>
        )}
      </Figures>
    </Card>
  );
}

function difficultyInWords(facility: number): string {
  if (facility < 40) return 'hard';
  return facility < 75 ? 'moderate' : 'easy';
}

function discriminationInWords(value: number | null): string {
  if (value === null) return 'It needs at least five scripts, with different marks.';
  if (value < 0) return 'Stronger students did worse on it. Check its key and wording.';
  return value < 0.2
    ? 'It says little about who did well overall.'
    : 'Those who did well overall did better on it.';
}

const Figures = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  gap: 16px 40px;
  padding-top: 16px;
  border-top: 1px solid var(--divider);

  progress {
    margin-block: 6px;
  }
`;
