import type { ReactNode } from 'react';
import { sitUrl } from '#shared/assessments/urls.ts';
import { creditsApi, type CreditsRecord, type Offer } from '#shared/credits/api.ts';
import { counted } from '#shared/kit/text.ts';
import { call } from '../runtime/api.ts';
import { useAction } from '../runtime/queries.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Card } from '../ui/surfaces.tsx';

const stepWords: Record<Offer['step'], string> = {
  profile: 'Step 1 of 4: give your NCEA details.',
  enrol: 'Step 2 of 4: enrol before you sit it.',
  sit: 'Step 3 of 4: you are enrolled. Sit it with your class.',
  wait: 'Step 4 of 4: wait for your teacher to release it.',
  released: 'Its grade is among your official results.',
  missed: 'You were enrolled, but did not sit it. Ask your teacher about a catch-up.',
};

export function Offers({
  offers,
  onChanged,
}: {
  offers: Offer[];
  onChanged: (record: CreditsRecord) => void;
}): ReactNode {
  const enrolling = useAction(
    (change: { id: number; isEnrolled: boolean }) => call(creditsApi.setEnrolled, change),
    onChanged,
  );
  return (
    <Card title="Earn credits">
      <p className="muted small">
        {offers.length === 0
          ? 'When your school offers an assessment for credits, it appears here.'
          : 'Your school assesses these, and reports the results to NZQA.'}
      </p>
      <ul className="rows stacked">
        {offers.map(({ id, sittingId, title, standard, credits, classroomName, detail, step }) => (
          <li key={id}>
            <div>
              <p className="row-title">{title}</p>
              <p className="muted small">{`${standard} · ${counted(credits, 'credit')} · ${classroomName} · ${detail}`}</p>
            </div>
            <p className="small">{stepWords[step]}</p>
            <div className="cluster tight">
              {step === 'profile' && (
                <LinkButton size="sm" href="/account">
                  Give my NCEA details
                </LinkButton>
              )}
              {step === 'enrol' && (
                <Button
                  size="sm"
                  aria-label={`Enrol for ${title}`}
                  onClick={() => enrolling.mutate({ id, isEnrolled: true })}
                >
                  Enrol
                </Button>
              )}
              {(step === 'sit' || step === 'released') && (
                <LinkButton size="sm" variant="white" href={sitUrl(sittingId)}>
                  {step === 'sit' ? 'Go to the assessment' : 'Read the feedback'}
                </LinkButton>
              )}
              {step === 'sit' && (
                <Button
                  size="sm"
                  variant="link"
                  aria-label={`Withdraw from ${title}`}
                  onClick={() => enrolling.mutate({ id, isEnrolled: false })}
                >
                  Withdraw
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
