import { Printer, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { type ListType, type Roll, rollApi } from '#shared/schools/roll-api.ts';
import { schoolSlipsUrl, schoolUrl } from '#shared/schools/urls.ts';
import { licenceUploadWidget } from '#shared/schools/widgets.ts';
import { call, prepare, send } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { AddDialog } from './roll/add-dialog.tsx';
import { Imports } from './roll/imports.tsx';
import { JoinLink } from './roll/join-link.tsx';
import { NewYear } from './roll/new-year.tsx';
import { RollTable } from './roll/roll-table.tsx';
import { type FirstUpload, UploadDialog } from './roll/upload-dialog.tsx';

export const widget = defineWidget(licenceUploadWidget, StudentLicenceUpload);

function StudentLicenceUpload({ schoolId, roll: first }: PropsOf<typeof licenceUploadWidget>): ReactNode {
  const roll = useCall(rollApi.roll, { id: schoolId }, first).data ?? first;
  return (
    <div className="stack">
      {roll.licenceId === null ? (
        <Notice tone="warning">
          Adding students takes a licence that has not expired. <a href={schoolUrl('licence')}>Ask for one</a>
        </Notice>
      ) : (
        <Adding roll={roll} licenceId={roll.licenceId} />
      )}
      <Imports schoolId={schoolId} imports={roll.imports} />
      <Card title="Roll" action={roll.students.some(({ isManaged }) => isManaged) && <SlipsLink />}>
        <RollTable schoolId={schoolId} roll={roll} />
      </Card>
      <div className="columns wide">
        <JoinLink schoolId={schoolId} roll={roll} />
        <NewYear schoolId={schoolId} />
      </div>
    </div>
  );
}

function SlipsLink(): ReactNode {
  return (
    <LinkButton variant="white" size="sm" href={schoolSlipsUrl}>
      <Printer aria-hidden />
      Print sign-in slips
    </LinkButton>
  );
}

function Adding({
  roll: { seats, notOnRoll, sentLists },
  licenceId: id,
}: {
  roll: Roll;
  licenceId: number;
}): ReactNode {
  const [uploading, adding] = [useOpened<FirstUpload>(), useOpened()];
  const fromClasses = useAction(
    () => call(rollApi.addFromClasses, { id }),
    ({ added }) => (refresh(rollApi.roll), toast(`${counted(added, 'student')} added`)),
  );
  const opening = useAction(
    (type: ListType) => send<Blob>(prepare(rollApi.sentList, { id, type }), 'blob'),
    ({ data }, type) => uploading.open({ type, file: new File([data], `${type}.csv`) }),
  );
  return (
    <>
      <div className="spread">
        <p>
          {seats ? (
            <strong>{`${seats.taken} of ${seats.total} seats taken`}</strong>
          ) : (
            'Everyone here has unlimited time.'
          )}
        </p>
        <div className="cluster">
          <Button variant="white" onClick={() => adding.open(true)}>
            Add one person
          </Button>
          <Button onClick={() => uploading.open({ type: 'students' })}>
            <Upload aria-hidden />
            Upload a list
          </Button>
        </div>
      </div>
      {sentLists.map((type) => (
        <Prompt
          key={type}
          action={`Check the list of ${type}`}
          isBusy={opening.isPending}
          onClick={() => opening.mutate(type)}
        >
          {`A list of ${type} came with your school’s request.`}
        </Prompt>
      ))}
      {notOnRoll > 0 && (
        <Prompt action="Add them" isBusy={fromClasses.isPending} onClick={() => fromClasses.mutate()}>
          {`${counted(notOnRoll, 'student is', 'students are')} in your teachers’ classes, but not on the roll.`}
        </Prompt>
      )}
      {uploading.value && <UploadDialog licenceId={id} first={uploading.value} onClose={uploading.close} />}
      {adding.value && <AddDialog licenceId={id} onClose={adding.close} />}
    </>
  );
}

function Prompt({
  action,
  children,
  ...button
}: {
  action: string;
  children: string;
  isBusy: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <Notice>
      <div className="spread">
        {children}
        <Button variant="white" size="sm" {...button}>
          {action}
        </Button>
      </div>
    </Notice>
  );
}
