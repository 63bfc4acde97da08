import type { ReactNode } from 'react';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { classTaskUrl } from '#shared/classrooms/urls.ts';
import { formatShortDay } from '#shared/kit/dates.ts';
import { theme } from '#shared/kit/theme.ts';
import { useCall } from '../../runtime/queries.ts';
import { BarChart } from '../../ui/bar-chart.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Card, Row } from '../../ui/surfaces.tsx';
import { Completion } from '../tasks/completion.tsx';
import { useClassroom } from '../use-classroom.ts';

const { error, mint, merit, purple } = theme.colours;
const levelColours = [`${error}66`, mint, `${merit}99`, purple];
const tasksShown = 6;

export function OverTime({ standardId, label }: { standardId: number; label: string }): ReactNode {
  const { Id } = useClassroom();
  return (
    <div className="with-aside">
      <Card title={`${label}, week by week`}>
        <Loaded query={useCall(insightsApi.history, { id: Id, standardId })} what="the class’s progress">
          {({ levelNames, weeks }) =>
            weeks.length === 0 ? (
              <p className="muted">Nobody has answered a question in this standard yet.</p>
            ) : (
              <>
                <p className="muted small">
                  Each bar counts every skill that each student has tried, by its working grade at the end of
                  that week.
                </p>
                <BarChart
                  label="Skills at each working grade, by week"
                  barHeading="Week from"
                  series={levelNames.map((name, level) => ({ name, colour: levelColours[level] ?? purple }))}
                  bars={weeks.map(({ startsAt, levels }) => ({
                    label: formatShortDay(startsAt),
                    values: levels,
                  }))}
                />
              </>
            )
          }
        </Loaded>
      </Card>
      <Card title="Task completion">
        <Loaded query={useCall(tasksApi.list, { id: Id })} what="the tasks">
          {(tasks) => (
            <>
              {tasks.every(({ stage }) => stage === 'scheduled') && (
                <p className="muted small">No task has started yet.</p>
              )}
              <ul className="rows stacked">
                {tasks
                  .filter(({ stage }) => stage !== 'scheduled')
                  .slice(-tasksShown)
                  .reverse()
                  .map((task) => (
                    <Row key={task.id} title={task.title} url={classTaskUrl(Id, task.id)}>
                      <Completion {...task} />
                    </Row>
                  ))}
              </ul>
            </>
          )}
        </Loaded>
      </Card>
    </div>
  );
}
