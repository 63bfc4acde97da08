import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { activitiesOf, type ActivityPlace, gradeTone, standardLabel } from '#shared/curriculum/outline.ts';
import { activityUrl, standardUrl } from '#shared/curriculum/urls.ts';
import { below } from '#shared/kit/theme.ts';
import { isSecure } from '#shared/learning/mastery.ts';
import { rollUp } from '#shared/learning/progress.ts';
import type { SetWork } from '#shared/learning/widgets.ts';
import { useAppSelector } from '../store.ts';
import { Badge, Notice } from '../ui/surfaces.tsx';

export function Outline({
  place: { standard, skill, activity: current },
  setWork,
}: {
  place: ActivityPlace;
  setWork: SetWork | undefined;
}): ReactNode {
  const progress = useAppSelector((state) => state.progress);
  const mastery = useAppSelector((state) => state.mastery);
  return (
    <Side className="no-print" aria-label="Outline">
      {setWork && (
        <Notice>
          Part of your task <a href={setWork.url}>{setWork.title}</a>
        </Notice>
      )}
      <div>
        <a className="small" href={standardUrl(standard)}>
          {standardLabel(standard)}
        </a>
        <h2>{skill.title}</h2>
      </div>
      {skill.grades.map((subSkill) => (
        <div key={subSkill.id}>
          <div className="cluster">
            <Badge tone={gradeTone(subSkill.grade)}>{subSkill.grade.name}</Badge>
            {isSecure(mastery[subSkill.id]) && <span className="muted small">Secure</span>}
          </div>
          <ul className="activity-list">
            {activitiesOf(subSkill).map(({ id, title }) => {
              const { completedActivity = false, highScore = null } = progress[id] ?? {};
              const note = highScore === null ? undefined : `${highScore}%`;
              return (
                <Step
                  key={id}
                  id={id}
                  title={title}
                  note={note}
                  isDone={completedActivity}
                  isCurrent={id === current.id}
                />
              );
            })}
          </ul>
        </div>
      ))}
      <Skills>
        <h3>Skills in this standard</h3>
        <ul className="activity-list">
          {standard.skills.map((other) => {
            const { completed, total, activeActivityId } = rollUp(other, progress);
            const id = activeActivityId ?? activitiesOf(other)[0]?.id ?? current.id;
            return (
              <Step
                key={other.id}
                id={id}
                title={other.title}
                note={`${completed}/${total}`}
                isDone={completed === total}
              />
            );
          })}
        </ul>
      </Skills>
    </Side>
  );
}

interface StepProps {
  id: number;
  title: string;
  note?: string;
  isDone: boolean;
  isCurrent?: boolean;
}

function Step({ id, title, note, isDone, isCurrent }: StepProps): ReactNode {
  return (
    <li>
      <a href={activityUrl({ id })} aria-current={isCurrent ? 'page' : undefined}>
        <span className="tick" data-done={isDone}>
          {isDone && <Check aria-label="Done" />}
        </span>
        {title}
        {note && <small>{note}</small>}
      </a>
    </li>
  );
}

const Side = styled.nav`
  display: grid;
  grid-area: 1 / 1 / 3;
  gap: 16px;
  align-content: start;
  padding: 24px 32px;

  ${below('md')} {
    grid-area: auto;
    padding-inline: 28px;
    border-top: 1px solid var(--divider);
    background: var(--card);
  }
`;

const Skills = styled.div`
  padding-top: 16px;
  border-top: 1px solid var(--divider);

  h3 {
    color: var(--muted);
    font-size: var(--paragraph-sm);
    font-weight: 600;
  }
`;
