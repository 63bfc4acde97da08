import { type ReportedEvent, securityApi } from '#shared/assessments/security-api.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { second } from '#shared/kit/dates.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { call, sendOnLeaving } from '../../runtime/api.ts';

type Waiting = Omit<ReportedEvent, 'millisecondsAgo'> & { at: number };

const sendEvery = 3 * second;
const longestCall = 15 * second;
const mostWaiting = 200;

/** Logs until the function that it returns is called. It has one call out at most, and keeps nothing on the device. */
export function startEventLog(id: number, watchesFullScreen: boolean): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const prefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  let waiting: Waiting[] = [];
  let count = 0;
  let isAway = false;
  let isSending = false;
  let isAnnounced = false;

  function note(kind: ReportedEvent['kind'], characters?: number): void {
    if (waiting.length < mostWaiting)
      waiting.push({ key: `${prefix}-${++count}`, kind, characters, at: Date.now() });
  }

  function noteFocus(isAwayNow: boolean): void {
    if (isAwayNow !== isAway) note(isAwayNow ? 'focus-lost' : 'focus-regained');
    isAway = isAwayNow;
  }

  function nextBatch(): ReportedEvent[] {
    return waiting
      .slice(0, securityLimits.eventsPerCall)
      .map(({ at, ...event }) => ({ ...event, millisecondsAgo: Math.max(0, Date.now() - at) }));
  }

  async function send(): Promise<void> {
    if (isSending || !navigator.onLine || (isAnnounced && waiting.length === 0)) return;
    const events = nextBatch();
    isSending = true;
    if (await isSettledBySending(id, events)) {
      waiting = waiting.slice(events.length);
      isAnnounced = true;
    }
    isSending = false;
  }

  function sendLast(): void {
    if (waiting.length > 0) sendOnLeaving(securityApi.report, { id, events: nextBatch() });
  }

  addEventListener('blur', () => noteFocus(true), { signal });
  addEventListener('focus', () => noteFocus(false), { signal });
  addEventListener('pagehide', sendLast, { signal });
  addEventListener('paste', (event) => note('paste', event.clipboardData?.getData('text').length), {
    signal,
    capture: true,
  });
  document.addEventListener('visibilitychange', () => noteFocus(document.hidden || !document.hasFocus()), {
    signal,
  });
  if (watchesFullScreen) {
    document.addEventListener(
      'fullscreenchange',
      () => note(document.fullscreenElement ? 'full-screen-entered' : 'full-screen-left'),
      { signal },
    );
  }
  const timer = setInterval(() => void send(), sendEvery);
  void send();

  return () => {
    listening.abort();
    clearInterval(timer);
    sendLast();
  };
}

/** A refusal settles them too, since sending them again would change nothing. */
async function isSettledBySending(id: number, events: ReportedEvent[]): Promise<boolean> {
  try {
    await call(securityApi.report, { id, events }, { signal: AbortSignal.timeout(longestCall) });
    return true;
  } catch (error) {
    return error instanceof Refusal && error.status < 500;
  }
}
