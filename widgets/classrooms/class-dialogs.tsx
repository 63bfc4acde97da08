import type { ReactNode } from 'react';
import { onDemand } from '../runtime/on-demand.tsx';
import { createSignal, useSignal } from '../ui/signal.ts';
import type { WorkToSet } from './tasks/set-work-dialog.tsx';
import { useClassroom, useClassroomRefresh } from './use-classroom.ts';

type ClassDialog =
  | { name: 'add-student' | 'join-code' | 'live-game' }
  | { name: 'upload'; file?: File }
  | ({ name: 'set-work' } & WorkToSet);

const UploadDialog = onDemand(async () => (await import('./upload/upload-dialog.tsx')).UploadDialog);
const AddStudentDialog = onDemand(
  async () => (await import('./students/add-student-dialog.tsx')).AddStudentDialog,
);
const JoinCodeDialog = onDemand(async () => (await import('./join-code-dialog.tsx')).JoinCodeDialog);
const SetWorkDialog = onDemand(async () => (await import('./tasks/set-work-dialog.tsx')).SetWorkDialog);
const StartGameDialog = onDemand(
  async () => (await import('../games/start-game-dialog.tsx')).StartGameDialog,
);

const shown = createSignal<ClassDialog | null>(null);

/** For the dialogs that several of a class's tabs open. Showing one closes any other. */
export const showDialog = shown.set;

export function ClassDialogs({ siteUrl }: { siteUrl: string }): ReactNode {
  const dialog = useSignal(shown);
  const classroom = useClassroom();
  const reload = useClassroomRefresh();
  const close = (): void => shown.set(null);
  if (dialog?.name === 'upload')
    return (
      <UploadDialog
        firstFile={dialog.file}
        onSetWork={() => shown.set({ name: 'set-work', suggestsFirstSkill: true })}
        onClose={close}
      />
    );
  if (dialog?.name === 'set-work')
    return <SetWorkDialog {...dialog} classroom={classroom} onSet={reload} onClose={close} />;
  if (dialog?.name === 'live-game') return <StartGameDialog classroom={classroom} onClose={close} />;
  if (dialog?.name === 'join-code') return <JoinCodeDialog siteUrl={siteUrl} onClose={close} />;
  return dialog && <AddStudentDialog onClose={close} />;
}
