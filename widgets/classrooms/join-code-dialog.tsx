import { Presentation } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { styled } from 'styled-components';
import { joinUrl } from '#shared/classrooms/urls.ts';
import { minute, second } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { Notice } from '../ui/surfaces.tsx';
import { useFullScreen } from '../ui/use-full-screen.ts';
import { useOpened } from '../ui/use-opened.ts';
import { JoinRequests } from './join-requests.tsx';
import { JoinCodeOpen } from './settings/joining.tsx';
import { useClassroom, useClassroomRefresh } from './use-classroom.ts';

export function JoinCodeDialog({ siteUrl, onClose }: { siteUrl: string; onClose: () => void }): ReactNode {
  const { classroomName, joinCode, isJoinOpen, acceptsAutomatically } = useClassroom();
  const projector = useOpened();
  const [title, link] = [`Join ${classroomName}`, siteUrl + joinUrl(joinCode)];
  useWatchForArrivals();
  if (projector.value) return <Projector title={title} link={link} onClose={projector.close} />;
  return (
    <Dialog title={title} onClose={onClose}>
      {isJoinOpen ? (
        <>
          <Invitation link={link} />
          <CopyField label="Join link" link={link} />
          <Button colour="eggplant" onClick={() => projector.open(true)}>
            <Presentation aria-hidden />
            Show on the projector
          </Button>
          <p className="muted small">
            {acceptsAutomatically
              ? 'Anyone with the code gets straight in.'
              : 'Requests appear here as they arrive, for you to accept.'}
          </p>
        </>
      ) : (
        <>
          <Notice tone="warning">The join code is closed, so nobody can use it.</Notice>
          <JoinCodeOpen />
        </>
      )}
      <JoinRequests />
    </Dialog>
  );
}

/** The room sees counts, and no names. */
function Projector({
  title,
  link,
  onClose,
}: {
  title: string;
  link: string;
  onClose: () => void;
}): ReactNode {
  const { studentCount, requestCount } = useClassroom();
  useFullScreen();
  return (
    <Dialog title={title} shape="full" onClose={onClose}>
      <Invitation link={link} isLarge>
        <output>{`${counted(studentCount, 'student')} in${requestCount > 0 ? `, ${requestCount} waiting` : ''}`}</output>
      </Invitation>
    </Dialog>
  );
}

function Invitation({
  link,
  isLarge,
  children,
}: {
  link: string;
  isLarge?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <Poster data-large={isLarge}>
      <p>
        Sign in at <strong>{new URL(link).host}</strong>, choose Classes, and enter
      </p>
      <Code>{useClassroom().joinCode}</Code>
      <QrCode text={link} label="QR code for the join link" />
      {children}
    </Poster>
  );
}

/** It stops after a while, or a dialog left open would keep its session alive for ever. */
function useWatchForArrivals(): void {
  const reload = useEffectEvent(useClassroomRefresh());
  useEffect(() => {
    const watching = setInterval(() => reload(), 4 * second);
    const ending = setTimeout(() => clearInterval(watching), 20 * minute);
    return () => {
      clearInterval(watching);
      clearTimeout(ending);
    };
  }, []);
}

const Code = styled.p`
  color: var(--eggplant);
  font-size: clamp(44px, 12vw, 64px);
  font-weight: 800;
  letter-spacing: 0.04em;
`;

const Poster = styled.div`
  display: grid;
  justify-items: center;
  text-align: center;

  &[data-large] {
    margin-block: auto;
    font-size: clamp(18px, 4vmin, 44px);

    p {
      max-width: none;
    }

    ${Code} {
      font-size: min(17vw, 24vh);
      line-height: 1.15;
    }

    svg {
      width: 40vmin;
      height: 40vmin;
    }
  }
`;
