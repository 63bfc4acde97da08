import type { ReactNode } from 'react';
import type { Awards } from '#shared/credits/awards-schema.ts';
import { rulesFor } from '#shared/credits/rules.ts';
import { creditsUrl } from '#shared/credits/urls.ts';
import { standInNote } from '#shared/credits/wording.ts';

const { certificateCredits } = rulesFor([]);

/** The highest level that the student has credits at. */
export function CreditsCard({ levels, corequisite }: Awards): ReactNode {
  const reached = levels.findLast(({ credits, standInCredits }) => credits + standInCredits > 0);
  if (!reached) return null;
  const { level, credits, standInCredits, next } = reached;
  return (
    <section className="card stack tight">
      <h2>{`Level ${level} credits`}</h2>
      <p>
        <strong className="headline-figure">{credits}</strong> of {certificateCredits}
      </p>
      <progress value={credits} max={certificateCredits} aria-label={`Level ${level} credits`} />
      <p className="muted small">
        {`${standInNote(standInCredits)} Literacy and numeracy are ${corequisite.isMet ? 'done' : 'still to do'}. `}
        {next && `For ${next.endorsement} endorsement: ${next.missing.join(', ')}.`}
      </p>
      <p className="small">
        <a href={creditsUrl}>See your credits</a>
      </p>
    </section>
  );
}
