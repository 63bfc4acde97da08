import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { useAction } from '../../runtime/queries.ts';
import { Checkbox } from '../../ui/choices.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { useClassChanged, useClassroom } from '../use-classroom.ts';

interface SwitchProps {
  name: 'isJoinOpen' | 'acceptsAutomatically';
  label: string;
  hint: string;
  /** What to say once it is off, and once it is on. */
  messages: [string, string];
}

export function Joining(): ReactNode {
  const { Id, joinCode } = useClassroom();
  const changed = useClassChanged();
  return (
    <Card title="Joining">
      <div className="spread">
        <p>
          Join code <strong>{joinCode}</strong>
        </p>
        <ConfirmButton
          look={{ size: 'sm' }}
          title={`Replace the code ${joinCode}?`}
          action="Replace code"
          endpoint={classroomsApi.replaceJoinCode}
          input={{ id: Id }}
          onDone={(classroom) => changed(classroom, `The join code is now ${classroom.joinCode}`)}
        >
          The old code and its links stop working. Students who have joined stay in the class.
        </ConfirmButton>
      </div>
      <JoinCodeOpen />
      <Switch
        name="acceptsAutomatically"
        label="Accept students automatically"
        hint="Anyone with the join code gets in, without waiting for you."
        messages={['You now accept each request', 'Students with the code now get straight in']}
      />
    </Card>
  );
}

export function JoinCodeOpen(): ReactNode {
  return (
    <Switch
      name="isJoinOpen"
      label="The code is open"
      hint="Close it once everyone is in."
      messages={['The join code is closed', 'The join code is open']}
    />
  );
}

function Switch({ name, messages, ...wording }: SwitchProps): ReactNode {
  const classroom = useClassroom();
  const changed = useClassChanged();
  const saving = useAction(
    (isOn: boolean) => call(classroomsApi.setJoining, { id: classroom.Id, [name]: isOn }),
    (saved) => changed(saved, messages[Number(saved[name])]),
  );
  return (
    <Checkbox
      name={name}
      {...wording}
      value={saving.isPending ? saving.variables : classroom[name]}
      onChange={saving.mutate}
    />
  );
}
