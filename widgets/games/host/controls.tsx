import type { ReactNode } from 'react';
import { gamesApi } from '#shared/games/api.ts';
import type { HostView, Phase, Stage } from '#shared/games/schemas.ts';
import { gameReportUrl } from '#shared/games/urls.ts';
import type { InputOf } from '#shared/kit/endpoint.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { useAction } from '../../runtime/queries.ts';
import { Button, ignoreSecondClick, LinkButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import type { GameFacts } from '../stage-parts.tsx';
import { Players } from './players.tsx';

interface ControlsProps extends GameFacts {
  view: HostView;
  stage: Stage;
  onChange: (view: HostView) => void;
}

const onwardWords: Record<Phase, string> = {
  lobby: 'Start',
  countdown: 'Ask it now',
  question: 'Show the answer',
  answers: 'Leaderboard',
  leaderboard: 'Next question',
  finished: '',
};

export function Controls({ id, title, classUrl, view, stage, onChange }: ControlsProps): ReactNode {
  const { phase, position, length, isPaused } = stage;
  const listing = useOpened();
  const ordering = useAction(
    (action: InputOf<typeof gamesApi.control>['action']) =>
      call(gamesApi.control, { id, action, position, phase }),
    onChange,
  );
  if (phase === 'finished') return <Afterwards id={id} classUrl={classUrl} />;
  const isAsking = phase === 'countdown' || phase === 'question';
  return (
    <div className="cluster" onClickCapture={ignoreSecondClick}>
      <ConfirmButton
        title={`End ${title}?`}
        action="End game"
        endpoint={gamesApi.control}
        input={{ id, action: 'end', position, phase }}
        onDone={onChange}
      >
        It goes to the podium now. The questions whose answers have been shown still count.
      </ConfirmButton>
      {phase !== 'lobby' && (
        <Button variant="white" onClick={() => listing.open(true)}>
          Players
        </Button>
      )}
      {isAsking && (
        <>
          <Button variant="white" onClick={() => ordering.mutate('skip')}>
            Skip
          </Button>
          <Button variant="white" onClick={() => ordering.mutate(isPaused ? 'resume' : 'pause')}>
            {isPaused ? 'Resume' : 'Pause'}
          </Button>
        </>
      )}
      <Button onClick={() => ordering.mutate('next')}>
        {phase === 'answers' && position + 1 === length ? 'Podium' : onwardWords[phase]}
      </Button>
      {listing.value && (
        <Dialog title="Players" shape="wide" onClose={listing.close}>
          <Players view={view} onChange={onChange} />
        </Dialog>
      )}
    </div>
  );
}

function Afterwards({ id, classUrl }: Omit<GameFacts, 'title'>): ReactNode {
  return (
    <div className="cluster" onClickCapture={ignoreSecondClick}>
      <LinkButton variant="white" href={classUrl}>
        Back to the class
      </LinkButton>
      <LinkButton href={gameReportUrl({ id })}>See the report</LinkButton>
    </div>
  );
}
