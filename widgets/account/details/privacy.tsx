import type { ReactNode } from 'react';
import type { MemberDetails } from '#shared/members/api.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { memberDetails } from '../../members/member-slice.ts';
import { call } from '../../runtime/api.ts';
import { pageConfiguration } from '../../runtime/page-configuration.ts';
import { useAction } from '../../runtime/queries.ts';
import { useAppDispatch } from '../../store.ts';
import { Checkbox } from '../../ui/choices.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';

export function Privacy({ dataSharing, isManaged, primaryRole }: MemberDetails): ReactNode {
  const dispatch = useAppDispatch();
  const saving = useAction(
    (isOn: boolean) => call(profileApi.setDataSharing, { dataSharing: isOn }),
    (details) => {
      dispatch(memberDetails.received(details));
      toast(details.dataSharing ? 'Sharing is on' : 'Sharing is off');
    },
  );
  const { hasPaywall } = pageConfiguration();
  const hasChoice = dataSharing || (hasPaywall && primaryRole === 'NCEAStudent' && !isManaged);
  return (
    <Card title="Privacy" action={<a href="/account/data">Download or delete your data</a>}>
      {hasChoice ? (
        <Checkbox
          name="dataSharing"
          label="Allow sharing with universities and other recruiters"
          hint="While this is off, none of them can see who you are. Turning it on shares nothing by itself: you also have to be 16 or over, and choose each one. You can turn it off at any time."
          value={saving.isPending ? saving.variables : dataSharing}
          onChange={saving.mutate}
        />
      ) : (
        <p className="muted">
          Nothing that names you is shared with recruiters.
          {isManaged && hasPaywall && ' Sharing stays off until you make this account your own.'}
        </p>
      )}
    </Card>
  );
}
