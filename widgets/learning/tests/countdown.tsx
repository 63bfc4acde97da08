import { Clock } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { styled } from 'styled-components';
import { formatDuration, second } from '#shared/kit/dates.ts';

/** Counts from the server's figure by elapsed time, so neither a wrong clock nor a sleepy tab misleads it. */
export function Countdown({ seconds, onEnd }: { seconds: number; onEnd: () => void }): ReactNode {
  const [left, setLeft] = useState(Math.round(seconds));
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    const endsAt = Date.now() + seconds * second;
    const ticker = setInterval(() => {
      const remaining = Math.max(0, Math.round((endsAt - Date.now()) / second));
      setLeft(remaining);
      if (remaining > 0) return;
      clearInterval(ticker);
      end();
    }, second);
    return () => clearInterval(ticker);
  }, [seconds]);

  return (
    <Time className="badge" data-tone={left <= 120 ? 'warning' : 'neutral'} role="timer">
      <Clock aria-hidden />
      {`${formatDuration(left)} left`}
    </Time>
  );
}

const Time = styled.span`
  && {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    font-size: var(--paragraph-sm);
  }
`;
