import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { warningSeconds } from '#shared/access/api.ts';
import { paywallAdvertisementWidget } from '#shared/access/widgets.ts';
import { pricingUrl } from '#shared/billing/urls.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { store, useAppSelector } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { toast } from '../ui/toasts.tsx';
import { ClaimButton } from './claim-button.tsx';

export const widget = defineWidget(paywallAdvertisementWidget, PaywallAdvertisement);

/** Warns when the time passes five minutes. The first warning that a member ever gets also offers the bonus. */
function PaywallAdvertisement({
  hasSeenOffer,
  isSetWork,
}: PropsOf<typeof paywallAdvertisementWidget>): ReactNode {
  const { canClaimBonus, timerEnded } = useAppSelector((state) => state.timer.data);
  const [isOpen, setOpen] = useState(false);

  const warn = useEffectEvent(() => {
    if (hasSeenOffer || isSetWork || !canClaimBonus) return toast('Five minutes of free time left today');
    setOpen(true);
    // At worst it is offered once more.
    call(profileApi.setFlag, { flag: 'seenPaywallOffer' }).catch(() => {});
  });

  useEffect(() => {
    let before = store.getState().timer.data.displayTimeLeft ?? 0;
    return store.subscribe(() => {
      const left = store.getState().timer.data.displayTimeLeft ?? 0;
      const hasPassed = before > warningSeconds && left <= warningSeconds && left > 0;
      before = left;
      if (hasPassed) warn();
    });
  }, []);

  if (!isOpen || !canClaimBonus || timerEnded) return null;
  return (
    <Dialog title="Five minutes of free time left" onClose={() => setOpen(false)}>
      <p>
        In the middle of something? You can claim 60 extra minutes, once. They keep until you use them, and
        you can claim them later instead. A <a href={pricingUrl(location.pathname)}>plan</a> removes the timer
        altogether.
      </p>
      <DialogActions>
        <Button variant="white" onClick={() => setOpen(false)}>
          Not now
        </Button>
        <ClaimButton />
      </DialogActions>
    </Dialog>
  );
}
