import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Awards, Course } from '#shared/credits/awards-schema.ts';
import { rulesFor } from '#shared/credits/rules.ts';
import { standInNote } from '#shared/credits/wording.ts';
import { counted } from '#shared/kit/text.ts';
import { Badge, Card, Row } from '../ui/surfaces.tsx';

const tones = { Achieved: 'achieved', Merit: 'merit', Excellence: 'excellence' } as const;
const { certificateCredits, rankScore, entrance } = rulesFor([]);

export function Certificates({
  awards: { levels, certificates, corequisite },
}: {
  awards: Awards;
}): ReactNode {
  return (
    <Card title="Certificates">
      <Levels>
        {levels.map(({ level, credits, standInCredits, missing, next }) => {
          const earned = certificates.find((certificate) => certificate.level === level);
          return (
            <section key={level} className="stack tight" aria-label={`Level ${level}`}>
              <div className="cluster tight">
                <h3>{`Level ${level}`}</h3>
                {earned && (
                  <Badge tone={tones[earned.endorsement ?? 'Achieved']}>
                    {earned.endorsement ? `Earned with ${earned.endorsement}` : 'Earned'}
                  </Badge>
                )}
              </div>
              <p>
                <strong className="headline-figure">{credits}</strong> of {certificateCredits} credits
              </p>
              <progress value={credits} max={certificateCredits} aria-label={`Level ${level} credits`} />
              {standInCredits > 0 && <p className="muted small">{standInNote(standInCredits)}</p>}
              <Missing of={missing} />
              {next && credits > 0 && (
                <p className="muted small">{`For ${next.endorsement} endorsement: ${next.missing.join(', ')}.`}</p>
              )}
            </section>
          );
        })}
      </Levels>
      <ul className="rows">
        <Row
          title="Literacy and numeracy co-requisite"
          detail={
            corequisite.isMet
              ? 'Its credits are not counted in the 60.'
              : `Still needed: ${corequisite.missing.join(', ')}. Maths and English credits that can stand in for it are left out of the 60.`
          }
        >
          <Standing isEarned={corequisite.isMet} />
        </Row>
      </ul>
    </Card>
  );
}

export function Entrance({ awards }: { awards: Awards }): ReactNode {
  const { missing, subjects } = awards.entrance;
  const top = rankScore.credits * rankScore.points[3];
  return (
    <Card title="University Entrance" action={<Standing isEarned={awards.universityEntrance} />}>
      <Missing of={missing} />
      {subjects.length > 0 && (
        <div className="cluster tight">
          {subjects.map(({ subject, credits }) => (
            <Badge
              key={subject}
              tone={credits >= entrance.creditsEach ? 'success' : 'neutral'}
            >{`${subject}: ${counted(credits, 'credit')}`}</Badge>
          ))}
        </div>
      )}
      <ul className="rows">
        <Row
          title={`Rank score: ${awards.rankScore} of ${top}`}
          detail="As the University of Auckland counts it: your best 80 Level 3 credits in up to five approved subjects."
        />
      </ul>
    </Card>
  );
}

export function Courses({ courses }: { courses: Course[] }): ReactNode {
  return (
    <Card title="Course endorsements">
      <ul className="rows">
        {courses.map(({ subject, year, level, endorsement, next }) => (
          <Row
            key={`${year} ${subject}`}
            title={`Level ${level} ${subject}, ${year}`}
            detail={next && `For ${next.endorsement}: ${next.missing.join(', ')}.`}
          >
            {endorsement && <Badge tone={tones[endorsement]}>{endorsement}</Badge>}
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function Standing({ isEarned }: { isEarned: boolean }): ReactNode {
  return <Badge tone={isEarned ? 'success' : 'neutral'}>{isEarned ? 'Earned' : 'Not yet'}</Badge>;
}

function Missing({ of: missing }: { of: string[] }): ReactNode {
  return (
    missing.length > 0 && (
      <div>
        <strong className="small">Still needed</strong>
        <ul className="small">
          {missing.map((need) => (
            <li key={need}>{need}</li>
          ))}
        </ul>
      </div>
    )
  );
}

const Levels = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  gap: 24px;

  progress {
    flex: none;
    width: 100%;
  }
`;
