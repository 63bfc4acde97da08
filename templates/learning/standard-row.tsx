import type { ReactNode } from 'react';
import { standardLabel, type StandardOutline } from '#shared/curriculum/outline.ts';
import { standardUrl } from '#shared/curriculum/urls.ts';
import { standingIn } from '#shared/learning/mastery.ts';
import type { Learner } from '#shared/learning/next-step.ts';
import { rollUp } from '#shared/learning/progress.ts';
import { Row } from '../parts/row.tsx';
import { SecureSkills } from './standing.tsx';

export function StandardRow({
  standard,
  learner,
}: {
  standard: StandardOutline;
  learner: Learner;
}): ReactNode {
  const { highScore, completed, total } = rollUp(standard, learner.progress);
  const standing = standingIn(standard.skills, learner.mastery);
  const done = `${completed} of ${total} activities done`;
  return (
    <Row
      title={standardLabel(standard)}
      url={standardUrl(standard)}
      detail={highScore === null ? done : `${done} · quiz average ${highScore}%`}
    >
      <SecureSkills of={standardLabel(standard)} {...standing} />
    </Row>
  );
}
