import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Card, EmptyState } from '../ui/surfaces.tsx';
import { showDialog } from './class-dialogs.tsx';
import { FilePicker } from './upload/file-picker.tsx';
import { useClassroom } from './use-classroom.ts';

export function NoStudents(): ReactNode {
  if (!useClassroom().canEdit)
    return <EmptyState icon={Users} title="No students yet" text="Nobody has been added to this class." />;
  return (
    <div className="with-aside">
      <Card title="No students yet">
        <FilePicker failure={null} onPick={(file) => showDialog({ name: 'upload', file })} />
      </Card>
      <Card title="No list to hand?">
        <p className="muted">
          Put the join code on the projector and let them in as they ask, or add them one at a time.
        </p>
        <div className="cluster">
          <Button variant="white" onClick={() => showDialog({ name: 'join-code' })}>
            Share the join code
          </Button>
          <Button variant="white" onClick={() => showDialog({ name: 'add-student' })}>
            Add one student
          </Button>
        </div>
      </Card>
    </div>
  );
}
