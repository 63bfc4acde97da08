import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { coachingApi } from '#shared/coaching/api.ts';
import type { CoachingView } from '#shared/coaching/schemas.ts';
import { coachingWidget } from '#shared/coaching/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useCall } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Card, EmptyState } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { ExamsCard } from './exams-card.tsx';
import { GoalCard } from './goal-card.tsx';
import { GoalDialog } from './goal-dialog.tsx';
import { WeekPlan } from './week-plan.tsx';

export const widget = defineWidget(coachingWidget, Coaching);

function Coaching({ coaching: first }: { coaching: CoachingView }): ReactNode {
  const editing = useOpened();
  return (
    <Loaded query={useCall(coachingApi.read, {}, first)} what="your plan">
      {({ goal, week, exams, standards, subjects, nextCoachingDay }) => (
        <div className="with-aside">
          <div className="stack">
            {week ? (
              <WeekPlan week={week} />
            ) : (
              <EmptyState
                icon={Target}
                title="What are you aiming for?"
                text="Choose a goal and how much time you have. Each week you get a plan that spends it where it gains the most."
              >
                <Button onClick={() => editing.open(true)}>Set a goal</Button>
              </EmptyState>
            )}
          </div>
          <div className="stack">
            {goal && week && (
              <GoalCard week={week} minutes={goal.minutes} onChange={() => editing.open(true)} />
            )}
            {standards.length > 0 && <ExamsCard exams={exams} standards={standards} />}
            <Card title="Next coaching day">
              <div>
                <strong>{nextCoachingDay}</strong>
                <p className="muted small">
                  A mid-week day to check how your plan is going. Each new plan starts on a Monday.
                </p>
              </div>
            </Card>
          </div>
          {editing.value && <GoalDialog goal={goal} subjects={subjects} onClose={editing.close} />}
        </div>
      )}
    </Loaded>
  );
}
