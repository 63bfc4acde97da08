import type { Member } from '#server/platform/sessions.ts';
import { isDemo, settings } from '#server/platform/settings.ts';
import { formatMoney, gstIn } from '#shared/billing/money.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { notFound } from '#shared/kit/errors.ts';
import { safeFileName } from '#shared/kit/files.ts';
import { theme } from '#shared/kit/theme.ts';
import { emailOf, type StoredPayment } from './records.ts';

interface TaxDocument {
  kind: 'Receipt' | 'Tax invoice';
  number: string;
  date: Date;
  buyer: string[];
  description: string;
  /** With GST. */
  cents: number;
  notes: string[];
}

export async function receiptFor({ id, firstName, lastName }: Member, payment: StoredPayment): Promise<File> {
  const { state, refundedCents, datedAt } = payment;
  if (state === 'failed' || state === 'cancelled') throw notFound('That was not paid, so it has no receipt.');
  const refund = `${formatMoney(refundedCents)} has since been refunded, including GST of ${formatMoney(gstIn(refundedCents))}.`;
  return taxDocument({
    ...payment,
    kind: 'Receipt',
    date: datedAt,
    buyer: [`${firstName} ${lastName}`, (await emailOf(id)) ?? ''],
    notes: [
      'Paid by card. Thank you.',
      ...(refundedCents > 0 ? [refund] : []),
      ...(state === 'disputed' ? ['This payment was disputed.'] : []),
    ],
  });
}

/** It always has what the GST rules ask of a supply above $1,000, so that no amount needs another layout. */
export async function taxDocument({
  kind,
  number,
  date,
  buyer,
  description,
  cents,
  notes,
}: TaxDocument): Promise<File> {
  const { columns, plainText, rule, stack, writePdf } = await import('#server/platform/pdf/index.ts');
  const party = (label: string, lines: string[]): ReturnType<typeof stack> =>
    stack([
      plainText(label, { colour: theme.colours.muted }),
      ...lines.filter(Boolean).map((line) => plainText(line)),
    ]);
  const amount = (label: string, value: number, isBold = false): ReturnType<typeof stack> =>
    columns([plainText(label, { isBold }), plainText(formatMoney(value), { isBold }, 'right')]);
  const title = `${kind} ${number}`;
  const lines = [
    amount(description, cents),
    rule(),
    amount('Total in NZD, including GST', cents, true),
    amount('GST included, at 15%', gstIn(cents)),
  ];
  const content = stack(
    [
      stack([
        plainText(title, { size: 20, isBold: true, colour: theme.colours.eggplant }),
        plainText(formatDay(date)),
      ]),
      columns([party('From', seller()), party('To', buyer)]),
      stack([rule(), ...lines], 8),
      stack(notes.map((note) => plainText(note))),
    ],
    28,
  );
  return new File(
    [new Uint8Array(await writePdf(title, [{ footer: title, content }]))],
    `${safeFileName(`Fernpath ${title}`)}.pdf`,
  );
}

function seller(): string[] {
  const { SELLER_NAME, GST_NUMBER } = settings();
  if (SELLER_NAME) return [SELLER_NAME, `GST number ${GST_NUMBER}`];
  return isDemo() ? ['Fernpath demo (fictional)', 'GST number 000-000-000'] : ['Fernpath'];
}
