import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { counted } from '#shared/kit/text.ts';
import { meetsAll } from '#shared/pathways/eligibility.ts';
import { type OfferedScholarship, scholarshipsApi } from '#shared/pathways/scholarships-api.ts';
import { call } from '../runtime/api.ts';
import { refresh, useAction } from '../runtime/queries.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Badge } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { termsOf } from './wording.ts';

export function ScholarshipCard({ scholarship }: { scholarship: OfferedScholarship }): ReactNode {
  const { id, name, institution, description, url, daysLeft, requirements, isSaved } = scholarship;
  const saving = useAction(
    () => call(scholarshipsApi.save, { id, isSaved: !isSaved }),
    () => {
      refresh(scholarshipsApi.list);
      toast(isSaved ? 'No longer saved' : 'Saved. We will remind you before it closes.');
    },
  );
  return (
    <article className="card stack" aria-label={name}>
      <div className="cluster tight">
        {meetsAll(requirements) ? <Badge tone="success">You qualify</Badge> : <Badge>Not yet</Badge>}
        {daysLeft <= 14 && <Badge tone="warning">{timeLeft(daysLeft)}</Badge>}
        {isSaved && <Badge tone="info">Saved</Badge>}
      </div>
      <div>
        <h2>{name}</h2>
        <p>{institution}</p>
        <p className="muted small">{termsOf(scholarship)}</p>
      </div>
      <Description>{description}</Description>
      <Requirements className="stack tight">
        {requirements.map(({ text, gap }) => (
          <li key={text}>
            {gap ? <CircleDashed aria-hidden /> : <CircleCheck aria-label="Met" color="var(--achieved)" />}
            <div>
              {text}
              {gap && <p className="muted small">{gap}</p>}
            </div>
          </li>
        ))}
      </Requirements>
      <div className="cluster">
        <Button variant="white" isBusy={saving.isPending} onClick={() => saving.mutate()}>
          {isSaved ? 'Stop saving' : 'Save and remind me'}
        </Button>
        {url && daysLeft >= 0 && (
          <LinkButton href={url} rel="noreferrer">
            How to apply
          </LinkButton>
        )}
      </div>
    </article>
  );
}

function timeLeft(days: number): string {
  if (days < 0) return 'Closed';
  return days === 0 ? 'Closes today' : `${counted(days, 'day')} left`;
}

const Description = styled.p`
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;

const Requirements = styled.ul`
  flex: 1;
  padding: 0;

  li {
    display: flex;
    gap: 8px;
  }

  svg {
    flex: none;
    margin-top: 3px;
  }
`;
