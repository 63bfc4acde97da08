import { type ReactNode, useState } from 'react';
import type { Concern, Insights, Reteaching } from '#shared/classrooms/insights-api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { classTaskUrl, reportUrl } from '#shared/classrooms/urls.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { counted, inWords } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { call, failureMessage } from '../../runtime/api.ts';
import { useSingleMutation } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, Card, Notice, Row } from '../../ui/surfaces.tsx';
import { useFocusOnArrival } from '../../ui/use-focus.ts';
import { useClassroom } from '../use-classroom.ts';

const concernsAtFirst = 6;

const concernWording: Record<Concern['kind'], { tone: Tone; words: string }> = {
  stuck: { tone: 'error', words: 'Stuck' },
  away: { tone: 'warning', words: 'Away' },
  'not-started': { tone: 'neutral', words: 'Not started' },
};

export function WorthReteaching({ insights }: { insights: Insights }): ReactNode {
  const hasAnswers = insights.students.some(({ levels }) => /\d/.test(levels));
  return (
    <Card title="Worth reteaching">
      {insights.reteach.length === 0 && (
        <p className="muted small">
          {hasAnswers
            ? 'Nothing stands out. Most who have tried each skill are secure in it.'
            : 'Once students answer some questions, the skills that trip them up appear here.'}
        </p>
      )}
      <ul className="rows stacked">
        {insights.reteach.map((reteaching) => (
          <Skill key={reteaching.skillId} {...reteaching} insights={insights} />
        ))}
      </ul>
    </Card>
  );
}

function Skill({
  skillId,
  gradeName,
  tried,
  studentIds,
  misconception,
  insights,
}: Reteaching & { insights: Insights }): ReactNode {
  const { Id, canEdit } = useClassroom();
  const setting = useSingleMutation({
    mutationFn: () => call(tasksApi.setPractice, { id: Id, skillId, studentIds }),
  });
  const outcome = useFocusOnArrival<HTMLOutputElement>(setting.isSuccess);
  const title = insights.skills.find(({ id }) => id === skillId)?.title;
  const count = studentIds.length;
  return (
    <li>
      <div>
        <h3 className="row-title">
          {gradeName === insights.levelNames[1] ? title : `${title} at ${gradeName}`}
        </h3>
        <p className="muted small">
          {`${count} of ${tried} who tried it ${count === 1 ? 'is' : 'are'} not there yet.`}
          {misconception && (
            <>
              {` ${inWords(`${misconception.students} made`)} this slip: `}
              <strong>{misconception.name}</strong>.
            </>
          )}
        </p>
      </div>
      <details className="disclosure small">
        <summary>
          Who<span className="visually-hidden">{` needs ${title}`}</span>
        </summary>
        {insights.students.flatMap(({ id, name }) => (studentIds.includes(id) ? name : [])).join(', ')}
      </details>
      <output ref={outcome} className="stack start" tabIndex={-1}>
        {setting.error && <Notice>{failureMessage(setting.error)}</Notice>}
        {setting.data && (
          <Notice tone="success">
            {`Set for ${counted(setting.data.assigned, 'student')}, due ${formatDeadline(setting.data.dueAt)}. `}
            <a href={classTaskUrl(Id, setting.data.taskIds[0] ?? 0)}>See the task</a>
          </Notice>
        )}
        {canEdit && !setting.data && (
          <Button
            variant="white"
            size="sm"
            isBusy={setting.isPending}
            onClick={() => setting.mutate(undefined)}
          >
            {count === 1 ? 'Set practice for this student' : `Set practice for these ${count}`}
          </Button>
        )}
      </output>
    </li>
  );
}

export function CheckIn({
  insights: { checkIn, students },
  onOpen,
}: {
  insights: Insights;
  onOpen: (studentId: number, skillId: number) => void;
}): ReactNode {
  const { Id } = useClassroom();
  const untried = students.filter(({ levels }) => !/\d/.test(levels)).length;
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Card title="Check in with">
      {checkIn.length === 0 && (
        <p className="muted small">
          {untried === 0
            ? 'Nobody is stuck or away.'
            : `Nobody yet. ${inWords(counted(untried, 'student has', 'students have'))} still to start this standard.`}
        </p>
      )}
      <ul className="rows">
        {checkIn
          .slice(0, showsAll ? undefined : concernsAtFirst)
          .map(({ studentId, kind, detail, skillId }) => (
            <Row
              key={studentId}
              title={students.find(({ id }) => id === studentId)?.name}
              detail={detail}
              {...(skillId
                ? { onOpen: () => onOpen(studentId, skillId) }
                : { url: reportUrl(Id, studentId) })}
            >
              <Badge tone={concernWording[kind].tone}>{concernWording[kind].words}</Badge>
            </Row>
          ))}
      </ul>
      {checkIn.length > concernsAtFirst && (
        <div>
          <Button variant="link" size="sm" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show ${checkIn.length - concernsAtFirst} more`}
          </Button>
        </div>
      )}
    </Card>
  );
}
