import { CreditCard, LogOut, Smartphone, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { billingUrl } from '#shared/billing/urls.ts';
import { pageConfiguration } from '../runtime/page-configuration.ts';
import { useAppDispatch } from '../store.ts';
import { modalShown } from './modals-slice.ts';
import { useSignOut } from './use-sign-out.ts';

/** The entries that the account menu and the mobile drawer share. */
export function AccountActions(): ReactNode {
  const dispatch = useAppDispatch();
  const signOut = useSignOut();
  return (
    <>
      <a href="/account">
        <UserRound aria-hidden />
        Your account
      </a>
      {pageConfiguration().hasPaywall && (
        <a href={billingUrl}>
          <CreditCard aria-hidden />
          Plan and payments
        </a>
      )}
      <button type="button" onClick={() => dispatch(modalShown('mobileApp'))}>
        <Smartphone aria-hidden />
        Get it on your phone
      </button>
      <button type="button" onClick={() => signOut.mutate()}>
        <LogOut aria-hidden />
        Sign out
      </button>
    </>
  );
}
