import type { ReactNode } from 'react';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { type Barrier, pathwaysApi, type Sharing } from '#shared/pathways/api.ts';
import {
  fieldLabels,
  fieldsInWords,
  type SharedField,
  sharedField,
  youngestSharer,
} from '#shared/pathways/privacy.ts';
import { call } from '../runtime/api.ts';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, CheckboxGroup } from '../ui/choices.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Badge, Card, Notice, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';

type Institution = Sharing['institutions'][number];

const barriers: Record<Barrier, ReactNode> = {
  managed: (
    <>
      Nothing is shared until you <a href="/account">make this account your own</a>.
    </>
  ),
  'no-birth-date': (
    <>
      {`Sharing is for those aged ${youngestSharer} or over. `}
      <a href="/account?edit=ncea">Add your date of birth</a> to your NCEA details first. It is never shared.
    </>
  ),
  'too-young': `Nothing that names you is shared until you are ${youngestSharer}, and then only if you choose.`,
};

const hints: Partial<Record<SharedField, string>> = {
  email: 'Only once you have confirmed it. They may write to you.',
  interests: 'Your best three from the fit quiz.',
  results: 'Your highest certificate, University Entrance and rank score. Never single grades.',
};

function changed(message: string): void {
  refresh(pathwaysApi.sharing);
  toast(message);
}

export function SharingChoices({ first }: { first: Sharing }): ReactNode {
  const { data: { isOn, barrier, institutions, disclosures } = first, refetch } = useCall(
    pathwaysApi.sharing,
    {},
    first,
  );
  const switching = useAction(
    async (dataSharing: boolean) => {
      await call(profileApi.setDataSharing, { dataSharing });
      await refetch();
    },
    (_, dataSharing) => toast(dataSharing ? 'Sharing is on' : 'Sharing is off'),
  );
  const mayShare = isOn && !barrier;
  return (
    <div className="columns wide">
      <Card title="Sharing with institutions">
        {barrier && <Notice>{barriers[barrier]}</Notice>}
        {(isOn || !barrier) && (
          <Checkbox
            name="dataSharing"
            label="Allow sharing with universities and other recruiters"
            hint="You then choose each one, and what it sees. Turning this off withdraws from them all at once."
            value={switching.isPending ? switching.variables : isOn}
            onChange={switching.mutate}
          />
        )}
        {mayShare && institutions.length === 0 && <p className="muted">No institution recruits here yet.</p>}
        <ul className="rows wrapping">
          {institutions
            .filter(({ fields }) => mayShare || fields)
            .map((institution) => (
              <InstitutionRow key={institution.id} institution={institution} mayShare={mayShare} />
            ))}
        </ul>
      </Card>
      <Disclosures disclosures={disclosures} />
    </div>
  );
}

function InstitutionRow({
  institution,
  mayShare,
}: {
  institution: Institution;
  mayShare: boolean;
}): ReactNode {
  const { id, name, fields } = institution;
  const dialog = useOpened();
  const withdrawing = useAction(
    () => call(pathwaysApi.withdraw, { id }),
    () => changed(`${name} can no longer see you`),
  );
  return (
    <Row
      title={name}
      detail={fields ? `${mayShare ? 'Sees' : 'Paused'}: ${fieldsInWords(fields)}` : 'Cannot see you'}
    >
      <div className="cluster tight end">
        {mayShare && (
          <Button
            variant="white"
            size="sm"
            aria-label={fields ? `Change what ${name} sees` : `Share with ${name}`}
            onClick={() => dialog.open(true)}
          >
            {fields ? 'Change' : 'Share'}
          </Button>
        )}
        {fields && (
          <Button
            variant="white"
            size="sm"
            aria-label={`Withdraw from ${name}`}
            isBusy={withdrawing.isPending}
            onClick={() => withdrawing.mutate()}
          >
            Withdraw
          </Button>
        )}
        {dialog.value && <ShareDialog institution={institution} onClose={dialog.close} />}
      </div>
    </Row>
  );
}

function ShareDialog({
  institution: { id, name, fields },
  onClose,
}: {
  institution: Institution;
  onClose: () => void;
}): ReactNode {
  const form = useForm(
    pathwaysApi.share,
    { id, fields: fields ?? [] },
    {
      onSuccess() {
        onClose();
        changed(`Sharing with ${name}`);
      },
    },
  );
  return (
    <FormDialog title={`Share with ${name}`} action="Share my details" form={form} onClose={onClose}>
      <p>
        Its recruiters will see your name, and whatever you tick. You can withdraw at any time, but we cannot
        take back a list that they have already exported.
      </p>
      <CheckboxGroup
        legend="Also share"
        options={sharedField.options.map((value) => ({
          value,
          label: fieldLabels[value],
          hint: hints[value],
        }))}
        {...form.field('fields')}
      />
    </FormDialog>
  );
}

function Disclosures({ disclosures }: Pick<Sharing, 'disclosures'>): ReactNode {
  return (
    <Card title="Who has seen your details">
      {disclosures.length === 0 && (
        <p className="muted">Nobody. Every view and export will be listed here.</p>
      )}
      <ul className="rows">
        {disclosures.map(({ institution, recruiter, kind, fields, times, at }, index) => (
          <Row
            key={index}
            title={`${recruiter ?? 'A former recruiter'}, ${institution}`}
            detail={`${formatDayAndTime(at)} · ${fieldsInWords(fields)}`}
          >
            <Badge
              tone={kind === 'viewed' ? 'info' : 'warning'}
            >{`${kind === 'viewed' ? 'Viewed' : 'Exported'}${times > 1 ? ` ${times} times` : ''}`}</Badge>
          </Row>
        ))}
      </ul>
    </Card>
  );
}
