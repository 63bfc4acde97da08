import { useQuery } from '@tanstack/react-query';
import { PartyPopper } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { accountApi } from '#shared/account/api.ts';
import { rehearsalWidget } from '#shared/assessments/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { Countdown } from '../learning/tests/countdown.tsx';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { canKeepWork } from '../runtime/outbox.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Badge, Card, EmptyState, Row } from '../ui/surfaces.tsx';
import { Player } from './player/player.tsx';
import { useRehearsal } from './player/use-rehearsal.ts';

export const widget = defineWidget(rehearsalWidget, Rehearsal);

const title = 'Rehearse an assessment';

function Rehearsal({ questions }: PropsOf<typeof rehearsalWidget>): ReactNode {
  const [step, setStep] = useState<'checking' | 'sitting' | 'done'>('checking');
  const rehearsal = useRehearsal(questions.length);
  const finish = (): void => setStep('done');
  const status = (
    <>
      <Badge>Not saved or marked</Badge>
      <Countdown seconds={600} onEnd={finish} />
    </>
  );
  if (step === 'sitting')
    return <Player title={title} questions={questions} status={status} {...rehearsal} onHandIn={finish} />;
  return (
    <div className="stack">
      <h1>{title}</h1>
      {step === 'checking' ? (
        <DeviceCheck onStart={() => setStep('sitting')} />
      ) : (
        <EmptyState
          icon={PartyPopper}
          title="That is all there is to it"
          text="In a real assessment each answer is saved as you type, and you get a receipt here."
        >
          <LinkButton href="/">Back to home</LinkButton>
        </EmptyState>
      )}
    </div>
  );
}

function DeviceCheck({ onStart }: { onStart: () => void }): ReactNode {
  const query = useQuery({ queryKey: ['device-check'], queryFn: checkDevice });
  return (
    <Card title="Device check">
      <Loaded query={query} what="the check">
        {(checks) => (
          <ul className="rows">
            {checks.map(({ name, passes, advice }) => (
              <Row key={name} title={name} detail={!passes && advice}>
                <Badge tone={passes ? 'success' : 'warning'}>{passes ? 'Ready' : 'Check'}</Badge>
              </Row>
            ))}
          </ul>
        )}
      </Loaded>
      <div className="spread">
        <p className="muted">
          Try four sample questions. Nothing is saved or marked, and your teacher does not see it.
        </p>
        <Button onClick={onStart}>Start the rehearsal</Button>
      </div>
    </Card>
  );
}

async function checkDevice(): Promise<{ name: string; passes: boolean; advice: string }[]> {
  return [
    {
      name: 'Connection',
      passes: await call(accountApi.menuInfo, {}).then(
        () => true,
        () => false,
      ),
      advice: 'You need to be online to start.',
    },
    {
      name: 'Keeps answers while offline',
      passes: await canKeepWork(),
      advice: 'This browser blocks storage, so do not reload if the connection drops.',
    },
    {
      name: 'Screen size',
      passes: innerWidth >= 768,
      advice: 'It works on a phone, but a laptop is easier.',
    },
    {
      name: 'Full screen',
      passes: document.fullscreenEnabled,
      advice: 'Tell your teacher if an assessment asks for it.',
    },
    {
      name: 'Camera or screen sharing',
      passes: 'mediaDevices' in navigator,
      advice: 'Only needed if you agree to snapshots.',
    },
  ];
}
