import { Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import {
  activitiesOf,
  type ActivityOutline,
  activityTypeNames,
  gradeTone,
  isPresentable,
  type SkillOutline,
  type StandardOutline,
} from '#shared/curriculum/outline.ts';
import { activityUrl } from '#shared/curriculum/urls.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Badge, Card, Row } from '../../ui/surfaces.tsx';
import type { WorkToSet } from '../tasks/set-work-dialog.tsx';

interface LessonProps {
  number: number;
  skill: SkillOutline;
  standard: StandardOutline;
  onPresent: (activity: ActivityOutline) => void;
  onSet: ((work: WorkToSet) => void) | undefined;
}

export function Lesson({ number, skill, standard, onPresent, onSet }: LessonProps): ReactNode {
  const earlier = standard.skills
    .filter(({ id }) => skill.prerequisites.includes(id))
    .map(({ title }) => title);
  const setSkill = onSet && (
    <Button
      variant="white"
      size="sm"
      aria-label={`Set as a task: ${skill.title}`}
      onClick={() => onSet({ skills: [skill.id] })}
    >
      Set as a task
    </Button>
  );
  return (
    <Card title={`${number}. ${skill.title}`} action={setSkill}>
      <p className="muted">
        {earlier.length > 0 ? `${skill.summary} Builds on: ${earlier.join(', ')}.` : skill.summary}
      </p>
      <div className="columns grade-columns">
        {skill.grades.map((subSkill) => (
          <div key={subSkill.id}>
            <div className="spread">
              <Badge tone={gradeTone(subSkill.grade)}>{subSkill.grade.name}</Badge>
              {onSet && (
                <Button
                  variant="link"
                  size="sm"
                  aria-label={`Set this grade: ${skill.title} at ${subSkill.grade.name}`}
                  onClick={() => onSet({ activities: activitiesOf(subSkill).map(({ id }) => id) })}
                >
                  Set this grade
                </Button>
              )}
            </div>
            <Activities className="rows">
              {activitiesOf(subSkill).map((activity) => (
                <Row
                  key={activity.id}
                  title={activity.title}
                  detail={`${activityTypeNames[activity.type]} · ${activity.minutes} min`}
                >
                  {isPresentable(activity) ? (
                    <Button
                      variant="white"
                      size="sm"
                      aria-label={`Present ${activity.title}`}
                      onClick={() => onPresent(activity)}
                    >
                      <Presentation aria-hidden />
                      Present
                    </Button>
                  ) : (
                    <LinkButton
                      variant="white"
                      size="sm"
                      aria-label={`Open ${activity.title}`}
                      href={activityUrl(activity)}
                    >
                      Open
                    </LinkButton>
                  )}
                </Row>
              ))}
            </Activities>
          </div>
        ))}
      </div>
    </Card>
  );
}

const Activities = styled.ul`
  font-size: 15px;
  line-height: 1.35;
`;
