import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { QuestionCard } from '#shared/assessments/papers-api.ts';
import { gradeWording } from '#shared/assessments/results.ts';
import { gradeSlugs } from '#shared/assessments/schemas.ts';
import { questionTypeLabels } from '#shared/questions/draft.ts';
import type { QuestionTypeName } from '#shared/questions/registry.ts';
import { Prose } from '../../ui/html.tsx';
import { Badge } from '../../ui/surfaces.tsx';

export function QuestionSummary({
  type,
  stemHtml,
  topic,
  gradePosition,
  source,
  isRandomised,
  isMarkedByPerson,
}: QuestionCard): ReactNode {
  const slug = gradePosition === null ? undefined : gradeSlugs[gradePosition + 1];
  const facts = [
    topic,
    questionTypeLabels[type as QuestionTypeName],
    isRandomised && 'randomised',
    isMarkedByPerson && 'you mark it',
  ];
  return (
    <Summary className="stack">
      <div className="cluster tight">
        {slug && <Badge tone={gradeWording[slug].tone}>{gradeWording[slug].words}</Badge>}
        {source === 'practice' && !isRandomised ? (
          <Badge tone="warning">Fixed practice question</Badge>
        ) : (
          <Badge>{{ practice: 'Practice', secure: 'Secure', own: 'Your own' }[source]}</Badge>
        )}
        <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
      </div>
      <Prose html={stemHtml} />
    </Summary>
  );
}

const Summary = styled.div`
  && {
    flex: 1;
    gap: 8px;
  }

  .prose svg[role='img'] {
    max-height: 180px;
  }
`;
