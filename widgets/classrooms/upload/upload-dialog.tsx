import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { ClassListPlan } from '#shared/classrooms/schemas.ts';
import type { InputOf } from '#shared/kit/endpoint.ts';
import { counted } from '#shared/kit/text.ts';
import { fullName } from '#shared/members/names.ts';
import { call } from '../../runtime/api.ts';
import { useSingleMutation } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Loading } from '../../ui/loader.tsx';
import { useClassroom, useClassroomRefresh } from '../use-classroom.ts';
import { ColumnPicker } from './column-picker.tsx';
import { FilePicker, UploadFailure } from './file-picker.tsx';
import { Leavers } from './leavers.tsx';
import { countOf } from './outcomes.ts';
import { Preview, withAnswer } from './preview.tsx';
import { UploadResult } from './upload-result.tsx';

type Upload = InputOf<typeof classroomsApi.uploadClassList>;

interface UploadDialogProps {
  /** A file that was chosen before the dialog opened. */
  firstFile: File | undefined;
  onSetWork: () => void;
  onClose: () => void;
}

export function UploadDialog({ firstFile, onSetWork, onClose }: UploadDialogProps): ReactNode {
  const { Id } = useClassroom();
  const [previewed, setPreviewed] = useState<{ upload: Upload; plan: ClassListPlan }>();
  const [leaverIds, setLeaverIds] = useState<number[]>([]);
  const saving = useSingleMutation({
    mutationFn: (upload: Upload) => call(classroomsApi.uploadClassList, upload),
    onSuccess: useClassroomRefresh(),
  });
  const checking = useMutation({
    mutationFn: (upload: Upload) => call(classroomsApi.checkClassList, upload),
    onMutate: () => saving.reset(),
    onSuccess: (plan, upload) => setPreviewed({ upload, plan }),
  });
  const failure = <UploadFailure error={checking.error ?? saving.error} />;

  const { mutate: check } = checking;
  useEffect(() => firstFile && check({ id: Id, file: firstFile }), [check, Id, firstFile]);

  function startAgain(): void {
    setLeaverIds([]);
    setPreviewed(undefined);
    checking.reset();
    saving.reset();
  }

  function step(): ReactNode {
    if (saving.data) return <UploadResult result={saving.data} onSetWork={onSetWork} onClose={onClose} />;
    if (!previewed && checking.isPending) return <Loading>Reading the list</Loading>;
    if (!previewed)
      return <FilePicker failure={failure} onPick={(file) => checking.mutate({ id: Id, file })} />;

    const { upload, plan } = previewed;
    const arrivals = countOf(plan, 'new-account', 'existing-account', 'invitation');
    const removeStudents = leaverIds.filter((id) => plan.leavers.some((leaver) => leaver.id === id));
    return (
      <>
        <p className="muted">{`${upload.file.name}. Nothing is saved until you confirm.`}</p>
        <ColumnPicker
          plan={plan}
          onPick={(columns) => checking.mutate({ id: Id, file: upload.file, columns })}
        />
        {failure}
        <Leavers
          place="in the class"
          leavers={plan.leavers.map((leaver) => ({
            value: leaver.id,
            label: fullName(leaver),
            hint: leaver.studentId,
          }))}
          chosen={removeStudents}
          onChoose={setLeaverIds}
        />
        <Preview
          plan={plan}
          onAnswerName={(row, isSame) => checking.mutate(withAnswer(upload, row, isSame))}
        />
        <DialogActions>
          <Button variant="white" onClick={startAgain}>
            Choose another file
          </Button>
          <Button
            disabled={plan.ambiguity !== null || plan.students.length === 0}
            isBusy={saving.isPending || checking.isPending}
            onClick={() => saving.mutate({ ...upload, removeStudents })}
          >
            {confirmation(arrivals, removeStudents.length)}
          </Button>
        </DialogActions>
      </>
    );
  }

  return (
    <Dialog
      title="Upload a class list"
      shape={previewed && !saving.data ? 'wide' : 'standard'}
      onClose={onClose}
    >
      {step()}
    </Dialog>
  );
}

function confirmation(arrivals: number, leavers: number): string {
  if (arrivals === 0) return leavers === 0 ? 'Confirm' : `Remove ${counted(leavers, 'student')}`;
  return `Add ${counted(arrivals, 'student')}${leavers === 0 ? '' : ` and remove ${leavers}`}`;
}
