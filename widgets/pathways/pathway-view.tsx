import type { ReactNode } from 'react';
import { scholarshipsUrl } from '#shared/credits/urls.ts';
import { counted } from '#shared/kit/text.ts';
import type { AreaView, PathwayView } from '#shared/pathways/api.ts';
import type { Fit } from '#shared/pathways/fit.ts';
import { studyAreas } from '#shared/pathways/study-areas.ts';
import { Badge, Card, Row } from '../ui/surfaces.tsx';

export function Standing({ view, action }: { view: PathwayView; action?: ReactNode }): ReactNode {
  const { summary, rankScore, missingForEntrance } = view;
  return (
    <Card title="Where you stand" action={action}>
      <dl className="facts">
        <dt>Certificate</dt>
        <dd>{summary}</dd>
        <dt>Rank score</dt>
        <dd>{`${rankScore} of 320`}</dd>
        <dt>University Entrance</dt>
        <dd>
          {missingForEntrance.length === 0 ? 'Earned' : `Still needed: ${missingForEntrance.join('; ')}`}
        </dd>
      </dl>
      <p className="muted small">
        These are estimates. NZQA’s record is the official one, and each institution sets its own entry rules.
      </p>
    </Card>
  );
}

/** Without a `fit`, it is a visitor's, who has no scholarships page to go to. */
export function AreaCard({
  view,
  rankScore,
  fit,
}: {
  view: AreaView;
  rankScore: number;
  fit?: Fit;
}): ReactNode {
  const { area, subjects, entryScores, scholarships } = view;
  const open = counted(scholarships, 'open scholarship');
  return (
    <Card
      title={area}
      action={fit && <Badge tone={fit.percent >= 50 ? 'success' : 'neutral'}>{`${fit.percent}% fit`}</Badge>}
    >
      <p className="muted">{studyAreas[area].careers}</p>
      <ul className="rows" aria-label={`What ${area} builds on`}>
        {subjects.map(({ subject, level, credits }) => (
          <Row key={subject} title={subject} detail="School subject">
            <Badge tone={credits > 0 ? 'info' : 'neutral'}>
              {credits > 0 ? `${counted(credits, 'credit')} at Level ${level}` : 'No credits yet'}
            </Badge>
          </Row>
        ))}
        {entryScores.map(({ institution, rankScore: asked }) => (
          <Row key={institution} title={`Rank score ${asked}`} detail={institution}>
            <Badge tone={rankScore >= asked ? 'success' : 'warning'}>
              {rankScore >= asked ? 'Reached' : `${asked - rankScore} to go`}
            </Badge>
          </Row>
        ))}
      </ul>
      {fit && (
        <details className="disclosure">
          <summary>{`Why ${fit.score} out of ${fit.most}?`}</summary>
          {fit.reasons.map(({ text, answer, score }) => (
            <p key={text} className="small">{`${text}: ${answer}, ${counted(score, 'point')}.`}</p>
          ))}
        </details>
      )}
      {scholarships > 0 && (
        <p>{fit ? <a href={`${scholarshipsUrl}?area=${encodeURIComponent(area)}`}>{open}</a> : open}</p>
      )}
    </Card>
  );
}
