import type { ReactNode } from 'react';
import { testCheckoutWidget, testPaymentsApi } from '#shared/demo/test-payments.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useFormAction } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { BankCheck, CardPicker, chosenCard, presentCard } from './test-cards.tsx';

export const widget = defineWidget(testCheckoutWidget, TestCheckout);

function TestCheckout({ sessionId, amount }: PropsOf<typeof testCheckoutWidget>): ReactNode {
  const form = useFormAction(async () => {
    const { url = '/' } = await presentCard((isAuthenticated) =>
      call(testPaymentsApi.pay, { sessionId, card: chosenCard.get(), isAuthenticated }),
    );
    location.assign(url);
  });
  return (
    <>
      <Form state={form}>
        <CardPicker />
        <Button type="submit" size="lg" isBusy={form.isSending}>{`Pay ${amount}`}</Button>
      </Form>
      <BankCheck />
    </>
  );
}
