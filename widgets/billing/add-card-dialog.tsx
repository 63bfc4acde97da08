import type { Stripe, StripeElements } from '@stripe/stripe-js';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import { theme } from '#shared/kit/theme.ts';
import { call, failureMessage } from '../runtime/api.ts';
import { useFormAction } from '../runtime/use-form.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Retry } from '../ui/loaded.tsx';
import { Loading } from '../ui/loader.tsx';
import { billingChanged } from './billing-changed.ts';
import { openStripe, refusalFrom } from './stripe.ts';

interface CardForm {
  stripe: Stripe;
  elements: StripeElements;
}

interface AddCardProps {
  action?: string;
  onAdded: (cardId: string) => void;
  onClose: () => void;
}

/** The number is typed into Stripe's own frame, so it reaches neither this page nor our server. */
export function AddCardDialog({ action = 'Save card', onAdded, onClose }: AddCardProps): ReactNode {
  const setUp = useQuery({
    queryKey: ['card-form'],
    queryFn: openCardForm,
    gcTime: 0,
    structuralSharing: false,
  });
  const confirmed = useRef<string>(undefined);
  const form = useFormAction(async () => {
    if (!setUp.data) return;
    // A SetupIntent confirms only once, so a second try picks up after that.
    confirmed.current ??= await confirm(setUp.data);
    await call(billingApi.addCard, { paymentMethodId: confirmed.current });
    await billingChanged();
    onClose();
    onAdded(confirmed.current);
  });
  return (
    <FormDialog title="Add a card" action={action} form={form} onClose={onClose} isLowered={form.isSending}>
      {setUp.data && <CardFields {...setUp.data} />}
      {setUp.isPending && <Loading>Loading the card form</Loading>}
      {setUp.isError && <Retry message={failureMessage(setUp.error)} onRetry={setUp.refetch} />}
      <p className="muted small">
        Stripe keeps your card. Fernpath sees only its brand, expiry and last four digits.
      </p>
    </FormDialog>
  );
}

function CardFields({ elements }: CardForm): ReactNode {
  const slot = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const fields = elements.create('payment');
    if (slot.current) fields.mount(slot.current);
    return () => fields.destroy();
  }, [elements]);
  return <div ref={slot} />;
}

async function openCardForm(): Promise<CardForm> {
  const { clientSecret } = await call(billingApi.setUpCard, {});
  const stripe = await openStripe();
  const variables = {
    colorPrimary: theme.colours.purple,
    colorText: theme.colours.text,
    borderRadius: theme.radius.control,
  };
  return { stripe, elements: stripe.elements({ clientSecret, appearance: { variables } }) };
}

async function confirm({ stripe, elements }: CardForm): Promise<string> {
  const { error, setupIntent } = await stripe.confirmSetup({
    elements,
    redirect: 'if_required',
    confirmParams: { return_url: location.href },
  });
  const card = setupIntent?.status === 'succeeded' ? setupIntent.payment_method : null;
  if (!card) throw refusalFrom(error ?? {});
  return typeof card === 'string' ? card : card.id;
}
