import type { ReactNode } from 'react';
import { assessmentBadge } from '#shared/assessments/results.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { rehearsalUrl, sitUrl } from '#shared/assessments/urls.ts';
import { useCall } from '../runtime/queries.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';

export function StudentAssessments({ classroomId }: { classroomId: number }): ReactNode {
  return (
    <Card title="Assessments" action={<a href={rehearsalUrl}>Rehearse</a>}>
      <Loaded query={useCall(sitApi.ofClass, { id: classroomId })} what="your assessments">
        {(assessments) => (
          <>
            {assessments.length === 0 && (
              <p className="muted">None so far. Results and feedback are kept here.</p>
            )}
            <ul className="rows">
              {assessments.map((assessment) => (
                <Row
                  key={assessment.id}
                  title={assessment.title}
                  url={sitUrl(assessment.id)}
                  detail={assessment.detail.replace(/^./, (letter) => letter.toUpperCase())}
                >
                  <Badge tone={assessmentBadge(assessment).tone}>{assessmentBadge(assessment).words}</Badge>
                </Row>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Card>
  );
}
