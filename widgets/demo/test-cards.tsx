import type { ReactNode } from 'react';
import { type Outcome, type TestCard, testCards } from '#shared/demo/test-payments.ts';
import { conflict } from '#shared/kit/errors.ts';
import { Button } from '../ui/button.tsx';
import { RadioGroup } from '../ui/choices.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { createSignal, useSignal } from '../ui/signal.ts';

export const chosenCard = createSignal<TestCard>('succeeds');
const bankCheck = createSignal<((isApproved: boolean) => void) | undefined>(undefined);
const options = Object.entries(testCards).map(([value, { label }]) => ({ value: value as TestCard, label }));

export function CardPicker(): ReactNode {
  return (
    <RadioGroup
      legend="Test payments: choose a card"
      name="card"
      options={options}
      value={useSignal(chosenCard)}
      onChange={chosenCard.set}
    />
  );
}

export function BankCheck(): ReactNode {
  const answer = useSignal(bankCheck);
  if (!answer) return null;
  return (
    <Dialog title="Test bank: is this you?" onClose={() => answer(false)}>
      <p>This stands in for a bank’s 3-D Secure check.</p>
      <DialogActions>
        <Button variant="white" onClick={() => answer(false)}>
          Fail
        </Button>
        <Button onClick={() => answer(true)}>Approve</Button>
      </DialogActions>
    </Dialog>
  );
}

/** Presents the card, and again after the bank's check if it needs one. Throws unless it succeeds. */
export async function presentCard(present: (isAuthenticated: boolean) => Promise<Outcome>): Promise<Outcome> {
  let outcome = await present(false);
  if (outcome.status === 'requires_action') {
    const isApproved = await new Promise<boolean>(bankCheck.set);
    bankCheck.set(undefined);
    if (!isApproved) throw conflict('Your bank could not confirm that it was you.');
    outcome = await present(true);
  }
  if (outcome.status !== 'succeeded') throw conflict('Your card was declined.');
  return outcome;
}
