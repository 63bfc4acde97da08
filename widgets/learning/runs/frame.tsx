import { type ReactNode, use } from 'react';
import { styled } from 'styled-components';
import { outboxStatus } from '../../runtime/outbox.ts';
import { useSignal } from '../../ui/signal.ts';
import { Notice } from '../../ui/surfaces.tsx';
import { useFocusOnArrival } from '../../ui/use-focus.ts';
import { Recording } from '../recorder.ts';

const savingWords = { saved: 'Saved', saving: 'Saving…', waiting: 'Not sent yet' };

export function RunStatus({ label, done, total }: { label: string; done: number; total: number }): ReactNode {
  const saving = useSignal(outboxStatus);
  return (
    <Status>
      <span>{label}</span>
      <progress value={done} max={total} aria-label="How much is done" />
      <span>{use(Recording).keepsNothing ? '' : savingWords[saving]}</span>
    </Status>
  );
}

/** The card that holds one step. Give it a key, so that each step arrives afresh. */
export function Sheet({
  label,
  takesFocus,
  children,
}: {
  label: string;
  takesFocus: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Card ref={useFocusOnArrival<HTMLElement>(takesFocus)} className="card" tabIndex={-1} aria-label={label}>
      {children}
    </Card>
  );
}

export function UnsentNotice({ children }: { children?: ReactNode }): ReactNode {
  if (useSignal(outboxStatus) !== 'waiting') return null;
  return (
    <Notice tone="error">
      <div className="spread">
        We cannot reach Fernpath. Your work is kept on this device, and is sent as soon as it can be.
        {children}
      </div>
    </Notice>
  );
}

const Status = styled.div`
  display: grid;
  grid-template-columns: auto 1fr minmax(52px, auto);
  gap: 14px;
  align-items: center;
  color: var(--muted);
  font-size: var(--paragraph-sm);

  & > :last-child {
    text-align: right;
  }
`;

const Card = styled.section`
  scroll-margin-top: 160px;

  && {
    padding: clamp(18px, 4vw, 34px);
  }
`;
