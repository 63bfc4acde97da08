import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { mergeUrl } from '#shared/account/merging-api.ts';
import type { InputOf } from '#shared/kit/endpoint.ts';
import { counted, fold } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { withQuery } from '#shared/kit/urls.ts';
import { type Roll, rollApi, type RollStudent } from '#shared/schools/roll-api.ts';
import { schoolSlipsUrl } from '#shared/schools/urls.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { refresh, useAction } from '../../runtime/queries.ts';
import { useQueryValue } from '../../runtime/use-address.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choices.tsx';
import { SearchBox } from '../../ui/field.tsx';
import { Pills } from '../../ui/pills.tsx';
import { Badge } from '../../ui/surfaces.tsx';
import { LabelledCell, Table } from '../../ui/table.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useFirstFew } from './first-few.tsx';

interface Props {
  schoolId: number;
  roll: Roll;
}

type Change = Pick<InputOf<typeof rollApi.change>, 'action' | 'studentIds'>;

const filters: Record<string, (student: RollStudent) => boolean> = {
  All: () => true,
  Requests: ({ state }) => state === 'requested',
  Invited: ({ state }) => state === 'invited',
  'No seat': ({ state, hasSeat }) => state === 'member' && !hasSeat,
};

export function RollTable({ schoolId, roll }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const [asked, setFilter] = useQueryValue('show');
  const [chosenIds, choose] = useState<number[]>([]);
  const groups = Object.entries(filters)
    .map(([name, test]) => ({ name, students: roll.students.filter(test) }))
    .filter(({ name, students }) => students.length > 0 && (name !== 'No seat' || roll.seats));
  const group = groups.find(({ name }) => name === asked) ?? groups[0];
  const matches = (group?.students ?? [])
    .filter(({ name, email, studentId }) =>
      fold(`${name} ${email ?? ''} ${studentId ?? ''}`).includes(fold(search)),
    )
    .sort((first, second) => Number(second.state === 'requested') - Number(first.state === 'requested'));
  const { shown, more } = useFirstFew(matches);
  const chosen = matches.filter(({ id }) => chosenIds.includes(id));
  if (!group)
    return (
      <p className="muted">
        Nobody is on the roll yet. Upload a list from your student management system, or share the school’s
        link.
      </p>
    );
  return (
    <>
      <div className="spread">
        {groups.length > 1 && (
          <Pills
            label="Show"
            options={groups.map(({ name, students }) => ({
              value: name,
              label: `${name} (${students.length})`,
            }))}
            value={group.name}
            onChange={setFilter}
          />
        )}
        <div>
          <SearchBox label="Search the roll" value={search} onChange={setSearch} />
        </div>
      </div>
      <Actions
        schoolId={schoolId}
        roll={roll}
        chosen={chosen}
        onDone={() => (choose([]), refresh(rollApi.roll))}
      />
      <Table label="Students on the roll" stacks>
        <thead>
          <tr>
            <th>
              <Checkbox
                name="all"
                label={`All ${matches.length}`}
                value={chosen.length > 0 && chosen.length === matches.length}
                isPartial={chosen.length > 0 && chosen.length < matches.length}
                onChange={(isOn) => choose(isOn ? matches.map(({ id }) => id) : [])}
              />
            </th>
            {['Student ID', 'Year', 'Email', 'Status'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ id, name, studentId, year, email, ...student }) => (
            <tr key={id}>
              <th scope="row">
                <Checkbox
                  name="student"
                  label={name}
                  value={chosenIds.includes(id)}
                  onChange={(isOn) =>
                    choose(isOn ? [...chosenIds, id] : chosenIds.filter((other) => other !== id))
                  }
                />
              </th>
              <LabelledCell label="Student ID">{studentId}</LabelledCell>
              <LabelledCell label="Year">{year}</LabelledCell>
              <LabelledCell label="Email">{email}</LabelledCell>
              <td>
                <Badge {...statusOf(student, roll.seats !== null)} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {more}
      <p className="muted small">
        Is a student here twice? <a href={mergeUrl()}>Merge two accounts</a>
      </p>
    </>
  );
}

function statusOf(
  { state, hasSeat }: Pick<RollStudent, 'state' | 'hasSeat'>,
  hasSeats: boolean,
): { tone: Tone; children: string } {
  if (state === 'requested') return { tone: 'warning', children: 'Asked to join' };
  if (state === 'invited')
    return { tone: 'info', children: hasSeat && hasSeats ? 'Invited, seat kept' : 'Invited' };
  if (!hasSeats) return { tone: 'neutral', children: 'On the roll' };
  return hasSeat ? { tone: 'success', children: 'Has a seat' } : { tone: 'neutral', children: 'No seat' };
}

function Actions({
  schoolId: id,
  roll: { seats, licenceId },
  chosen,
  onDone,
}: Props & { chosen: RollStudent[]; onDone: () => void }): ReactNode {
  const changing = useAction(
    (change: Change) => call(rollApi.change, { id, ...change }),
    (_, { studentIds }) => (onDone(), toast(`${counted(studentIds.length, 'student')} updated`)),
  );
  const resending = useAction(
    (inviteId: number) => call(rollApi.resendToStudent, { id: licenceId ?? 0, inviteId }),
    () => toast('Invitation sent again'),
  );
  const [first] = chosen;
  if (!first)
    return (
      <ActionBar className="cluster muted small">
        Tick students to approve them, move seats, resend an invitation or remove them.
      </ActionBar>
    );
  const who = chosen.length === 1 ? first.name : counted(chosen.length, 'student');
  const offers = [
    { action: 'approve', words: 'Approve', among: chosen.filter(({ state }) => state === 'requested') },
    {
      action: 'give-seat',
      words: 'Give a seat',
      among: chosen.filter(({ state, hasSeat }) => seats && state !== 'requested' && !hasSeat),
    },
    { action: 'free-seat', words: 'Free the seat', among: chosen.filter(({ hasSeat }) => seats && hasSeat) },
  ] as const;
  const only = chosen.length === 1 ? first : undefined;
  return (
    <ActionBar className="cluster">
      <strong>{who}</strong>
      {offers.map(
        ({ action, words, among }) =>
          among.length > 0 && (
            <Button
              key={action}
              variant="white"
              size="sm"
              isBusy={changing.isPending}
              onClick={() => changing.mutate({ action, studentIds: among.map((student) => student.id) })}
            >
              {words}
            </Button>
          ),
      )}
      {licenceId && only?.email && (only.state === 'invited' || only.isManaged) && (
        <Button
          variant="white"
          size="sm"
          isBusy={resending.isPending}
          onClick={() => resending.mutate(only.id)}
        >
          Resend invitation
        </Button>
      )}
      {only?.isManaged && (
        <ConfirmButton
          look={{ size: 'sm' }}
          title={`Reset the password of ${who}?`}
          action="Reset password"
          endpoint={rollApi.newSlip}
          input={{ id, studentId: only.id }}
          onDone={() => location.assign(withQuery(schoolSlipsUrl, { student: String(only.id) }))}
        >
          Their password stops working, and you get a new sign-in slip to give them.
        </ConfirmButton>
      )}
      <ConfirmButton
        look={{ size: 'sm' }}
        title={`Take ${who} off the roll?`}
        action="Take off the roll"
        endpoint={rollApi.change}
        input={{ id, action: 'remove', studentIds: chosen.map((student) => student.id) }}
        onDone={onDone}
      >
        Any seat is freed. Their account, classes and work stay.
      </ConfirmButton>
    </ActionBar>
  );
}

/** As tall with a hint as with buttons, so that the first tick does not move the rows. */
const ActionBar = styled.div`
  min-height: 32px;
`;
