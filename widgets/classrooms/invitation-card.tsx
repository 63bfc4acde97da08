import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/surfaces.tsx';

interface InvitationCardProps {
  title: string;
  isBusy: boolean;
  onAnswer: (accept: boolean) => void;
  children?: ReactNode;
}

export function InvitationCard({ title, isBusy, onAnswer, children }: InvitationCardProps): ReactNode {
  return (
    <Card title={title}>
      {children}
      <div className="cluster">
        <Button isBusy={isBusy} onClick={() => onAnswer(true)}>
          Accept
        </Button>
        <Button variant="white" onClick={() => onAnswer(false)}>
          Decline
        </Button>
      </div>
    </Card>
  );
}
