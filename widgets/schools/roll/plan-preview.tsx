import type { ReactNode } from 'react';
import { counted } from '#shared/kit/text.ts';
import { fullName } from '#shared/members/names.ts';
import type { PlannedPerson, RollPlan } from '#shared/schools/roll-api.ts';
import { isArrival, outcomeWording } from '#shared/schools/wording.ts';
import { ListNotes, NameMatch } from '../../classrooms/upload/preview.tsx';
import { Badge, Notice } from '../../ui/surfaces.tsx';
import { LabelledCell, Table } from '../../ui/table.tsx';
import { useFirstFew } from './first-few.tsx';

/** `freed` is how many seats the ticked leavers hold. */
export function PlanSummary({
  plan: { people, classes, problems, seats },
  freed,
}: {
  plan: RollPlan;
  freed: number;
}): ReactNode {
  const count = (test: (person: PlannedPerson) => boolean): number => people.filter(test).length;
  const changes = [
    [count((person) => isArrival(person) && person.type === 'students'), 'student', 'students', 'add'],
    [count((person) => isArrival(person) && person.type === 'teachers'), 'teacher', 'teachers', 'invite'],
    [count(({ outcome }) => outcome === 'changed'), 'student', 'students', 'change'],
    [classes.filter(({ isNew }) => isNew).length, 'class', 'classes', 'make'],
    [classes.filter(({ isNew, arrivals }) => !isNew && arrivals > 0).length, 'class', 'classes', 'add to'],
  ] as const;
  const said = changes.flatMap(([amount, one, many, what]) =>
    amount > 0 ? `${what} ${counted(amount, one, many)}` : [],
  );
  const available = (seats?.available ?? 0) + freed;
  const short = seats ? seats.needed - available : 0;
  return (
    <Notice tone={short > 0 ? 'warning' : 'info'}>
      <strong>
        {said.length > 0
          ? `Importing will ${new Intl.ListFormat('en-NZ').format(said)}.`
          : 'Importing will add and change nobody.'}
      </strong>
      {` ${count(({ outcome }) => outcome === 'unchanged')} will stay unchanged, and ${problems.length} will be left out.`}
      {seats &&
        seats.needed > 0 &&
        ` It needs ${counted(seats.needed, 'seat')}, and you have ${available} free.`}
      {short > 0 && ` The last ${counted(short, 'student')} will be added without one.`}
    </Notice>
  );
}

export function PlanPreview({
  plan,
  onAnswerName,
}: {
  plan: RollPlan;
  onAnswerName: (row: number, isSame: boolean) => void;
}): ReactNode {
  const { shown, more } = useFirstFew(
    plan.people.toSorted((first, second) => urgency(second) - urgency(first)),
  );
  return (
    <>
      <ListNotes {...plan} />
      {plan.classes.length > 0 && <Classes classes={plan.classes} />}
      {shown.length > 0 && (
        <Table label="Preview of the list" stacks>
          <thead>
            <tr>
              {['Row', 'Name', 'Student ID', 'Email', 'What happens'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((person) => (
              <tr key={person.row}>
                <td className="muted">{person.row}</td>
                <td>{person.type === 'teachers' ? `${fullName(person)} (teacher)` : fullName(person)}</td>
                <LabelledCell label="Student ID">{person.studentId}</LabelledCell>
                <LabelledCell label="Email">{person.email}</LabelledCell>
                <td>
                  <Badge tone={outcomeWording[person.outcome].tone}>
                    {outcomeWording[person.outcome].planned}
                  </Badge>
                  {person.was && <p className="muted small">{`Was ${person.was}`}</p>}
                  <NameMatch student={person} onAnswer={onAnswerName} />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {more}
    </>
  );
}

function Classes({ classes }: Pick<RollPlan, 'classes'>): ReactNode {
  return (
    <details className="disclosure">
      <summary>{`See the ${counted(classes.length, 'class', 'classes')}`}</summary>
      <p className="muted small">A new class is yours until one of its teachers accepts their invitation.</p>
      <ul>
        {classes.map(({ name, isNew, arrivals, teachers }, index) => (
          <li
            key={index}
          >{`${name} (${teachers.join(', ') || 'no teacher'}): ${isNew ? 'new, with' : 'gains'} ${counted(arrivals, 'student')}`}</li>
        ))}
      </ul>
    </details>
  );
}

/** Questions come first, then changes, then arrivals. */
function urgency({ nameMatch, outcome }: PlannedPerson): number {
  if (nameMatch) return 3;
  return outcome === 'changed' ? 2 : Number(outcome !== 'unchanged');
}
