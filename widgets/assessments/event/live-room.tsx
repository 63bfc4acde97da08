import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { watchingChannel } from '#shared/assessments/channels.ts';
import { type LiveView, sittingsApi } from '#shared/assessments/sittings-api.ts';
import { markingUrl } from '#shared/assessments/urls.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { formatTime, second } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { refresh, useCall } from '../../runtime/queries.ts';
import { useNudges } from '../../runtime/use-nudges.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Badge, Card, Notice } from '../../ui/surfaces.tsx';
import { LabelledCell, Table } from '../../ui/table.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { sittingFacts, sittingTitle } from '../sitting-rows.tsx';
import { MinutesDialog, type MinutesWanted, RoomControls, usePausing } from './room-controls.tsx';

type Student = LiveView['students'][number];

const states: Record<Student['state'], { tone: Tone; words: string }> = {
  'not-started': { tone: 'neutral', words: 'Not started' },
  working: { tone: 'info', words: 'Working' },
  offline: { tone: 'error', words: 'Offline' },
  paused: { tone: 'warning', words: 'Paused' },
  'handed-in': { tone: 'success', words: 'Handed in' },
  'timed-out': { tone: 'success', words: 'Handed in at the deadline' },
  released: { tone: 'success', words: 'Released' },
};

export function LiveRoom({ firstData }: { firstData: LiveView }): ReactNode {
  const { id } = firstData;
  const { data: live = firstData, isError } = useCall(sittingsApi.live, { id }, firstData);
  const asking = useOpened<MinutesWanted>();
  const counts = (Object.keys(states) as Student['state'][]).map((state) => ({
    words: wordsFor(state, live),
    count: live.students.filter((student) => student.state === state).length,
  }));
  return (
    <div className="stack">
      {live.stage !== 'released' && <Listener id={id} isBusy={live.stage === 'open'} />}
      <div className="page-heading">
        <div>
          <h1>{sittingTitle(live)}</h1>
          <p className="muted small">{`${live.classroomName} · ${sittingFacts(live)}`}</p>
        </div>
        <LinkButton variant={live.stage === 'marking' ? 'primary' : 'white'} href={markingUrl(id)}>
          {live.isOnPaper ? 'Enter marks' : 'Marking and results'}
        </LinkButton>
      </div>
      {isError && (
        <Notice tone="warning">
          We cannot reach Fernpath, so this may be out of date. Students’ answers are kept on their devices
          meanwhile.
        </Notice>
      )}
      <Layout className="with-aside">
        <Card
          title="The room"
          action={
            <p className="muted small">
              {counts
                .flatMap(({ words, count }) => (count > 0 ? `${count} ${words.toLowerCase()}` : []))
                .join(' · ')}
            </p>
          }
        >
          <Table label="Each student’s progress" stacks>
            <thead>
              <tr>
                {['Student', 'State', ...(live.isOnPaper ? [] : ['Answered', 'Time left', 'Actions'])].map(
                  (heading) => (
                    <th key={heading}>{heading}</th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {live.students.map((student) => (
                <StudentRow key={student.id} live={live} student={student} onAsk={asking.open} />
              ))}
            </tbody>
          </Table>
          {live.students.length === 0 && (
            <p className="muted">
              Nobody is due to sit it.{' '}
              <a href={classroomUrl(live.classroomId, 'students')}>Add students to {live.classroomName}</a>,
              and they appear here.
            </p>
          )}
        </Card>
        <RoomControls live={live} onAsk={asking.open} />
      </Layout>
      {asking.value && <MinutesDialog sittingId={id} wanted={asking.value} onClose={asking.close} />}
    </div>
  );
}

function wordsFor(state: Student['state'], { isOnPaper, stage }: LiveView): string {
  if (isOnPaper && state !== 'released') return state === 'not-started' ? 'No marks yet' : 'Marks entered';
  return state === 'not-started' && (stage === 'marking' || stage === 'released')
    ? 'Absent'
    : states[state].words;
}

/** Outside a sitting it asks so seldom that a page left open lets its session end. */
function Listener({ id, isBusy }: { id: number; isBusy: boolean }): null {
  useNudges({ channel: watchingChannel, id }, isBusy ? 10 * second : 3700 * second, () =>
    refresh(sittingsApi.live),
  );
  return null;
}

function StudentRow({
  live,
  student,
  onAsk,
}: {
  live: LiveView;
  student: Student;
  onAsk: (wanted: MinutesWanted) => void;
}): ReactNode {
  const { name, responseId, state, answered, savedAt, secondsLeft, extraMinutes } = student;
  const pausing = usePausing(live.id, responseId ?? undefined);
  const action = (label: string, act: () => void): ReactNode => (
    <Button variant="link" size="sm" aria-label={`${label} for ${name}`} onClick={act}>
      {label}
    </Button>
  );
  return (
    <tr>
      <th scope="row">
        {name} {extraMinutes > 0 && <span className="muted small">{`+${extraMinutes} min`}</span>}
      </th>
      <td>
        <Badge tone={states[state].tone}>{wordsFor(state, live)}</Badge>
      </td>
      {!live.isOnPaper && (
        <>
          <LabelledCell label="Answered">
            {responseId && (
              <>
                <progress value={answered} max={live.questionCount} aria-hidden />
                <span className="muted small">{`${answered} of ${live.questionCount}${savedAt ? `, saved ${formatTime(savedAt)}` : ''}`}</span>
              </>
            )}
          </LabelledCell>
          <LabelledCell label="Time left">
            {secondsLeft !== null && counted(Math.ceil(secondsLeft / 60), 'minute')}
          </LabelledCell>
          <td>
            {live.canEdit && responseId && state !== 'released' && (
              <div className="cluster">
                {secondsLeft === null
                  ? action('Reopen', () => onAsk({ kind: 'reopen', responseId, name }))
                  : action('Add time', () => onAsk({ kind: 'add', responseId, name }))}
                {secondsLeft !== null &&
                  action(state === 'paused' ? 'Resume' : 'Pause', () => pausing.mutate(state !== 'paused'))}
              </div>
            )}
          </td>
        </>
      )}
    </tr>
  );
}

const Layout = styled.div`
  --aside: 300px;
`;
