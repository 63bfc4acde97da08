import { Hourglass, Pause } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { activityPlayerPaywallWidget } from '#shared/access/widgets.ts';
import { pricingUrl } from '#shared/billing/urls.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { mistakesUrl } from '#shared/learning/urls.ts';
import { questionOnScreen } from '../questions/on-screen.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { useSignal } from '../ui/signal.ts';
import { useFocusOnArrival } from '../ui/use-focus.ts';
import { ClaimButton } from './claim-button.tsx';
import { resume } from './clock.ts';
import { type Timer, timerActions } from './timer-slice.ts';

export const widget = defineWidget(activityPlayerPaywallWidget, ActivityPlayerPaywall);

/** The page under a cover is only hidden, so whatever was being typed is still there afterwards. */
function ActivityPlayerPaywall({
  content,
  isSetWork,
}: PropsOf<typeof activityPlayerPaywallWidget>): ReactNode {
  const dispatch = useAppDispatch();
  const timer = useAppSelector((state) => state.timer.data);
  const question = useSignal(questionOnScreen);
  const [finishing, setFinishing] = useState<string>();
  const hasTimeAgain = timer.timerStarted && !timer.timerEnded;
  const closeDialog = (): void => void dispatch(timerActions.endedModalClosed());

  useEffect(() => {
    if (content === 'withheld' && hasTimeAgain) location.reload();
  }, [content, hasTimeAgain]);

  useEffect(() => {
    if (finishing)
      document.querySelector<HTMLElement>('main form :is(input, select, [tabindex="0"])')?.focus();
  }, [finishing]);

  if (!timer.shouldShowPaywall) return timer.isPaused && <Paused />;
  if (content === 'finishable')
    return <Note>Your free time is used up for today, but you can finish this test.</Note>;
  if (finishing === question)
    return <Note>Your free time is used up for today, but take as long as you need on this question.</Note>;

  const title = timer.isTimeBasedPaywall
    ? 'That is your free time for today'
    : 'This site has no free daily time';
  const choices = (
    <>
      {question && finishing === undefined && (
        <Button variant="white" onClick={() => (setFinishing(question), closeDialog())}>
          Finish my question
        </Button>
      )}
      {!isSetWork && (
        <LinkButton variant={timer.canClaimBonus ? 'white' : 'primary'} href={pricingUrl(location.pathname)}>
          Get unlimited time
        </LinkButton>
      )}
      <ClaimButton />
    </>
  );
  return (
    <>
      <Cover icon={<Hourglass aria-hidden />} title={title}>
        <p>{whenItReturns(timer)}</p>
        {isSetWork && (
          <p>Your teacher can see that you are on free time, and can give you longer for this task.</p>
        )}
        <div className="cluster">{choices}</div>
        <div className="cluster">
          <LinkButton variant="link" href={mistakesUrl}>
            Try past mistakes, which use no time
          </LinkButton>
        </div>
      </Cover>
      {timer.timerEndedModalOpen && (
        <Dialog title="Time is up. Ka pai for today" onClose={closeDialog}>
          <Opening>{whenItReturns(timer)}</Opening>
          <DialogActions>{choices}</DialogActions>
        </Dialog>
      )}
    </>
  );
}

function whenItReturns({ isTimeBasedPaywall, secondsUntilRenewal, canClaimBonus }: Timer): string {
  const minutes = Math.max(1, Math.ceil(secondsUntilRenewal / 60));
  const wait = minutes < 90 ? counted(minutes, 'minute') : `about ${Math.round(minutes / 60)} hours`;
  return [
    'Your work is kept.',
    isTimeBasedPaywall
      ? `Your free time returns at midnight, New Zealand time, in ${wait}.`
      : 'You need a plan, a code or a seat from your teacher.',
    canClaimBonus ? 'You can also claim 60 extra minutes, once.' : '',
  ].join(' ');
}

/** Takes the focus, so that a Space or Enter meant for the answer presses no button. */
function Opening({ children }: { children: string }): ReactNode {
  return (
    <p ref={useFocusOnArrival<HTMLParagraphElement>()} tabIndex={-1}>
      {children}
    </p>
  );
}

function Paused(): ReactNode {
  return (
    <Cover icon={<Pause aria-hidden />} title="Paused">
      <p>Your free time is not running. Everything is as you left it.</p>
      <Button size="lg" onClick={() => void resume()}>
        Resume
      </Button>
    </Cover>
  );
}

function Cover({
  icon,
  title,
  children,
}: {
  icon: ReactNode;
  title: string;
  children: ReactNode;
}): ReactNode {
  useEffect(() => document.querySelector('video')?.pause(), []);
  return (
    <Panel className="card empty-state" data-covers-page>
      {icon}
      <h1 ref={useFocusOnArrival<HTMLHeadingElement>()} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </Panel>
  );
}

const Panel = styled.div`
  width: min(100vw - 32px, 620px);
  margin: 48px auto;
`;

const Note = styled.output.attrs({ className: 'notice' })`
  display: block;
  background: var(--warning-tint);
  color: var(--warning);
  text-align: center;
`;
