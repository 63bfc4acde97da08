import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { type LiveView, sittingsApi } from '#shared/assessments/sittings-api.ts';
import { assessmentsUrl } from '#shared/assessments/urls.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { download } from '../../runtime/download.ts';
import { refresh, useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { NumberField, TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { RescheduleDialog } from './window-dialogs.tsx';

export interface MinutesWanted {
  kind: 'add' | 'reopen';
  responseId?: number;
  name: string;
}

export function usePausing(id: number, responseId?: number): UseMutationResult<object, Error, boolean> {
  return useAction(
    (isPaused: boolean) => call(sittingsApi.pause, { id, responseId, isPaused }),
    (_, isPaused) => changed(isPaused ? 'Clock stopped' : 'Clock running'),
  );
}

export function RoomControls({
  live,
  onAsk,
}: {
  live: LiveView;
  onAsk: (wanted: MinutesWanted) => void;
}): ReactNode {
  const { id, startCode, isPaused, canEdit, stage } = live;
  const pausing = usePausing(id);
  return (
    <div className="stack">
      {startCode && (
        <Card title="Start code">
          <Code>{startCode}</Code>
        </Card>
      )}
      {canEdit && stage === 'open' && (
        <Card title="Everyone">
          <div className="cluster">
            <Button variant="white" onClick={() => onAsk({ kind: 'add', name: 'everyone' })}>
              Add time
            </Button>
            <Button
              variant={isPaused ? 'primary' : 'white'}
              isBusy={pausing.isPending}
              onClick={() => pausing.mutate(!isPaused)}
            >
              {isPaused ? 'Resume' : 'Pause'}
            </Button>
          </div>
          <Message live={live} />
        </Card>
      )}
      <Arrangements live={live} />
    </div>
  );
}

function Message({ live: { id, message } }: { live: LiveView }): ReactNode {
  const form = useForm(
    sittingsApi.message,
    { id, message: message ?? '' },
    { onSuccess: () => changed(form.values.message ? 'Message sent' : 'Message cleared') },
  );
  const clearing = useAction(
    () => call(sittingsApi.message, { id, message: '' }),
    () => (form.change({ message: '' }), changed('Message cleared')),
  );
  return (
    <Form state={form}>
      <TextField
        label="Message to the room"
        hint="They see it until you clear it."
        autoComplete="off"
        {...form.field('message')}
      />
      <Button type="submit" variant="white" isBusy={form.isSending}>
        Send message
      </Button>
      {message && (
        <Button variant="link" size="sm" isBusy={clearing.isPending} onClick={() => clearing.mutate()}>
          Clear message
        </Button>
      )}
    </Form>
  );
}

function Arrangements({ live }: { live: LiveView }): ReactNode {
  const { id, title, canEdit, stage, started } = live;
  const moving = useOpened();
  const printing = useAction((withSchedule: boolean) => download(markingApi.print, { id, withSchedule }));
  return (
    <Card title="This sitting">
      <div className="cluster">
        <Button variant="white" size="sm" isBusy={printing.isPending} onClick={() => printing.mutate(false)}>
          Paper (PDF)
        </Button>
        <Button variant="white" size="sm" onClick={() => printing.mutate(true)}>
          With schedule
        </Button>
        {canEdit && stage !== 'released' && (
          <Button variant="white" size="sm" onClick={() => moving.open(true)}>
            Change the times
          </Button>
        )}
        {canEdit && started === 0 && (
          <ConfirmButton
            look={{ size: 'sm', colour: 'error' }}
            title={`Cancel ${title}?`}
            action="Cancel sitting"
            endpoint={sittingsApi.cancel}
            input={{ id }}
            onDone={() => location.assign(assessmentsUrl)}
          >
            It goes from your students’ pages. You keep the paper.
          </ConfirmButton>
        )}
      </div>
      {moving.value && <RescheduleDialog sitting={live} onClose={moving.close} />}
    </Card>
  );
}

export function MinutesDialog({
  sittingId: id,
  wanted: { kind, responseId, name },
  onClose,
}: {
  sittingId: number;
  wanted: MinutesWanted;
  onClose: () => void;
}): ReactNode {
  const action = kind === 'add' ? 'Add time' : 'Reopen';
  const endpoint = (kind === 'add' ? sittingsApi.addTime : sittingsApi.reopen) as typeof sittingsApi.addTime;
  const form = useForm(
    endpoint,
    { id, responseId, minutes: 10 },
    { onSuccess: () => (onClose(), changed(kind === 'add' ? 'Time added' : 'Reopened')) },
  );
  return (
    <FormDialog title={`${action} for ${name}`} action={action} form={form} onClose={onClose}>
      <NumberField
        label="Minutes"
        hint={kind === 'reopen' ? 'From now. They open it again from their home page.' : undefined}
        {...form.field('minutes')}
      />
    </FormDialog>
  );
}

function changed(message: string): void {
  refresh(sittingsApi.live);
  toast(message);
}

const Code = styled.p`
  color: var(--eggplant);
  font-size: 56px;
  font-weight: 800;
  letter-spacing: 0.08em;
  line-height: 1;
`;
