import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { call } from '../../runtime/api.ts';
import { useAction } from '../../runtime/queries.ts';
import { Checkbox } from '../../ui/choices.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { useClassChanged, useClassroom } from '../use-classroom.ts';

export function TutorSetting(): ReactNode {
  const { Id: id, allowsTutor, hasAiTutor } = useClassroom();
  const changed = useClassChanged();
  const saving = useAction(
    (isOn: boolean) => call(classroomsApi.setTutor, { id, allowsTutor: isOn }),
    (saved) => changed(saved, `The AI tutor is ${saved.allowsTutor ? 'allowed' : 'off'} for this class`),
  );
  return (
    <Card title="AI tutor">
      <Checkbox
        name="allowsTutor"
        label="Allow it in this class’s standards"
        hint="It guides practice a step at a time, and counts as a hint. It is always off in assessments."
        value={saving.isPending ? saving.variables : allowsTutor}
        onChange={saving.mutate}
      />
      {!hasAiTutor && (
        <p className="muted small">This site has no AI set up, so students get hints and notes either way.</p>
      )}
    </Card>
  );
}
