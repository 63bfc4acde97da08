import { Clock, School } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { type Joined, type LicenceOffer, rollApi } from '#shared/schools/roll-api.ts';
import { joinSchoolWidget } from '#shared/schools/widgets.ts';
import { InvitationCard } from '../classrooms/invitation-card.tsx';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Card, EmptyState } from '../ui/surfaces.tsx';

export const widget = defineWidget(joinSchoolWidget, JoinSchool);

type Props = PropsOf<typeof joinSchoolWidget>;

const whatTheySee =
  'Your school sees your name, email and year, and how many of its students practise. Only the teachers of your classes see your work.';

function JoinSchool({ offer, token, link }: Props): ReactNode {
  return (
    <div aria-live="polite">
      {offer && <Offer offer={offer} token={token} />}
      {link && <ByLink {...link} />}
    </div>
  );
}

function Offer({
  offer: { id, schoolName },
  token,
}: {
  offer: LicenceOffer;
  token: string | undefined;
}): ReactNode {
  const answering = useAction(
    (accept: boolean) => call(rollApi.answerOffer, { id, accept, token }),
    (joined) => joined ?? location.assign('/'),
  );
  if (answering.data) return <Outcome schoolName={schoolName} {...answering.data} />;
  return (
    <InvitationCard
      title={`${schoolName} has a place for you`}
      isBusy={answering.isPending}
      onAnswer={answering.mutate}
    >
      <p className="muted">{`You also join any classes that it has put you in. ${whatTheySee}`}</p>
    </InvitationCard>
  );
}

function ByLink({ token, schoolName, domains, isOnDomain }: NonNullable<Props['link']>): ReactNode {
  const joining = useAction(() => call(rollApi.join, { link: token }));
  if (joining.data) return <Outcome schoolName={schoolName} {...joining.data} />;
  return (
    <Card title={schoolName}>
      <p className="muted">{whatTheySee}</p>
      {!isOnDomain && domains.length > 0 && (
        <p>
          To get in without waiting, first <a href="/account">confirm an email</a>
          {` that ends in @${domains.join(' or @')}.`}
        </p>
      )}
      <div>
        <Button isBusy={joining.isPending} onClick={() => joining.mutate()}>
          {isOnDomain ? `Join ${schoolName}` : 'Ask to join'}
        </Button>
      </div>
    </Card>
  );
}

function Outcome({ schoolName, state, hasSeat }: Joined & { schoolName: string }): ReactNode {
  const shown =
    state === 'requested'
      ? {
          icon: Clock,
          title: 'Your request is sent',
          text: `You get a notification when ${schoolName} approves it.`,
        }
      : {
          icon: School,
          title: `You have joined ${schoolName}`,
          text: hasSeat
            ? 'You have a seat, so there is no daily timer while its licence runs.'
            : 'If you meet the daily timer, ask your school for a seat.',
        };
  return (
    <EmptyState {...shown}>
      <LinkButton href="/">Go to your home page</LinkButton>
    </EmptyState>
  );
}
