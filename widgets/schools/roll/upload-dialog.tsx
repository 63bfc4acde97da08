import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import type { InputOf } from '#shared/kit/endpoint.ts';
import { counted } from '#shared/kit/text.ts';
import { type ListType, rollApi, type RollPlan } from '#shared/schools/roll-api.ts';
import { ColumnPicker } from '../../classrooms/upload/column-picker.tsx';
import { FilePicker, UploadFailure } from '../../classrooms/upload/file-picker.tsx';
import { Leavers } from '../../classrooms/upload/leavers.tsx';
import { withAnswer } from '../../classrooms/upload/preview.tsx';
import { call } from '../../runtime/api.ts';
import { refresh, useSingleMutation } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { RadioGroup } from '../../ui/choices.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/field.tsx';
import { Loading } from '../../ui/loader.tsx';
import { PlanPreview, PlanSummary } from './plan-preview.tsx';

type Upload = InputOf<typeof rollApi.check>;

export interface FirstUpload {
  type: ListType;
  file?: File;
}

const types: { value: ListType; label: string }[] = [
  { value: 'students', label: 'Students' },
  { value: 'teachers', label: 'Teachers' },
];

export function UploadDialog({
  licenceId: id,
  first,
  onClose,
}: {
  licenceId: number;
  first: FirstUpload;
  onClose: () => void;
}): ReactNode {
  const [type, setType] = useState(first.type);
  const [previewed, setPreviewed] = useState<{ upload: Upload; plan: RollPlan }>();
  const checking = useMutation({
    mutationFn: (upload: Upload) => call(rollApi.check, upload),
    onSuccess: (plan, upload) => setPreviewed({ upload, plan }),
  });
  const { mutate: check } = checking;
  useEffect(() => first.file && check({ id, type: first.type, file: first.file }), [check, id, first]);
  const failure = <UploadFailure error={checking.error} />;
  return (
    <Dialog title="Upload a list" shape={previewed ? 'wide' : 'standard'} onClose={onClose}>
      {previewed ? (
        <Review
          {...previewed}
          isChecking={checking.isPending}
          onCheck={check}
          onRestart={() => (setPreviewed(undefined), checking.reset())}
          onStarted={onClose}
        >
          {failure}
        </Review>
      ) : checking.isPending ? (
        <Loading>Reading the list</Loading>
      ) : (
        <>
          <RadioGroup legend="A spreadsheet of" name="type" options={types} value={type} onChange={setType} />
          <FilePicker takesOneRoster failure={failure} onPick={(file) => check({ id, type, file })} />
        </>
      )}
    </Dialog>
  );
}

interface ReviewProps {
  upload: Upload;
  plan: RollPlan;
  isChecking: boolean;
  onCheck: (upload: Upload) => void;
  onRestart: () => void;
  onStarted: () => void;
  children: ReactNode;
}

function Review({
  upload,
  plan,
  isChecking,
  onCheck,
  onRestart,
  onStarted,
  children,
}: ReviewProps): ReactNode {
  const [leaverIds, setLeaverIds] = useState<number[]>([]);
  const [leaverKeys, setLeaverKeys] = useState<string[]>([]);
  const starting = useSingleMutation({
    mutationFn: (chosen: Upload) => call(rollApi.submit, chosen),
    onSuccess: () => (refresh(rollApi.roll), onStarted()),
  });
  const { id, type, file } = upload;
  const removeStudents = plan.leavers.map((leaver) => leaver.id).filter((each) => leaverIds.includes(each));
  const removeFromClasses = plan.classLeavers.map(({ key }) => key).filter((key) => leaverKeys.includes(key));
  return (
    <>
      <p className="muted">{`${file.name}. Nothing is saved until you confirm.`}</p>
      {plan.orgs.length > 1 && (
        <SelectField
          label="The file has several schools. Yours is"
          name="orgId"
          value={plan.orgs.find(({ isChosen }) => isChosen)?.id ?? ''}
          onChange={(orgId) => onCheck({ id, type, file, orgId })}
        >
          {plan.orgs.map((org) => (
            <option key={org.id} value={org.id}>
              {org.name}
            </option>
          ))}
        </SelectField>
      )}
      {plan.columns.length > 0 && (
        <ColumnPicker plan={plan} onPick={(columns) => onCheck({ id, type, file, columns })} />
      )}
      {children}
      <UploadFailure error={starting.error} />
      <PlanSummary
        plan={plan}
        freed={plan.leavers.filter((leaver) => leaver.hasSeat && leaverIds.includes(leaver.id)).length}
      />
      <Leavers
        place="on the roll"
        leavers={plan.leavers.map((leaver) => ({ value: leaver.id, label: leaver.name }))}
        chosen={removeStudents}
        onChoose={setLeaverIds}
      />
      <Leavers
        place="in imported classes"
        leavers={plan.classLeavers.map(({ key, name, classroomName }) => ({
          value: key,
          label: name,
          hint: classroomName,
        }))}
        chosen={removeFromClasses}
        onChoose={setLeaverKeys}
      />
      <PlanPreview plan={plan} onAnswerName={(row, isSame) => onCheck(withAnswer(upload, row, isSame))} />
      <DialogActions>
        <Button variant="white" onClick={onRestart}>
          Choose another file
        </Button>
        <Button
          disabled={plan.ambiguity !== null || plan.people.length === 0}
          isBusy={starting.isPending || isChecking}
          onClick={() => starting.mutate({ ...upload, removeStudents, removeFromClasses })}
        >
          {removeStudents.length > 0
            ? `Import, and remove ${counted(removeStudents.length, 'student')}`
            : 'Import'}
        </Button>
      </DialogActions>
    </>
  );
}
