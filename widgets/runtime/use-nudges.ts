import { useEffect, useEffectEvent } from 'react';
import { io } from 'socket.io-client';
import { announced, changed, type Subscription } from '#shared/kit/realtime.ts';

/** Reads again whenever the server says that something changed, and every so often in case the socket is blocked. */
export function useNudges(
  { channel, id }: Subscription,
  everyMilliseconds: number,
  read: () => void,
  onNews?: (news: unknown) => void,
): void {
  const takeNews = useEffectEvent((news: unknown) => onNews?.(news));
  const readNow = useEffectEvent(read);
  useEffect(() => {
    const reread = (): void => readNow();
    const socket = io({ transports: ['websocket'], auth: { channel, id }, reconnectionDelayMax: 2000 })
      .on('connect', reread)
      .on(changed, reread)
      .on(announced, (news) => takeNews(news));
    const polling = setInterval(reread, everyMilliseconds);
    addEventListener('online', reread);
    return () => {
      socket.close();
      clearInterval(polling);
      removeEventListener('online', reread);
    };
  }, [channel, id, everyMilliseconds]);
}
