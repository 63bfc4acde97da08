import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';

interface AlreadyCoveredProps {
  title: string;
  /** Where the unlimited time comes from, in sentences. */
  cover: string;
  isBusy: boolean;
  onPay: () => void;
  onClose: () => void;
}

export function AlreadyCovered({ title, cover, isBusy, onPay, onClose }: AlreadyCoveredProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{`${cover} Paying adds nothing while that lasts.`}</p>
      <DialogActions>
        <Button variant="white" isBusy={isBusy} onClick={onPay}>
          Pay anyway
        </Button>
        <Button onClick={onClose}>Do not pay</Button>
      </DialogActions>
    </Dialog>
  );
}
