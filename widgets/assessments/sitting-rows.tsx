import type { ReactNode } from 'react';
import type { SittingSummary } from '#shared/assessments/sittings-api.ts';
import { markingUrl, sittingUrl } from '#shared/assessments/urls.ts';
import { formatDeadline, formatTime, toLocalTime } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { Badge, Row } from '../ui/surfaces.tsx';

const stageOrder: SittingSummary['stage'][] = ['marking', 'open', 'scheduled', 'released'];

const kinds = { first: '', 'catch-up': ' (catch-up)', further: ' (further opportunity)' };

/** What needs the teacher comes first. */
export function SittingRows({
  sittings,
  namesClass,
}: {
  sittings: SittingSummary[];
  namesClass?: boolean;
}): ReactNode {
  return (
    <ul className="rows">
      {sittings
        .toSorted((one, other) => stageOrder.indexOf(one.stage) - stageOrder.indexOf(other.stage))
        .map((sitting) => {
          const { id, stage, classroomName } = sitting;
          const { tone, words } = standingOf(sitting);
          return (
            <Row
              key={id}
              title={sittingTitle(sitting)}
              url={stage === 'open' || stage === 'scheduled' ? sittingUrl(id) : markingUrl(id)}
              detail={`${namesClass ? `${classroomName} · ` : ''}${sittingFacts(sitting)}`}
            >
              <Badge tone={tone}>{words}</Badge>
            </Row>
          );
        })}
    </ul>
  );
}

export function sittingTitle({ title, kind }: SittingSummary): string {
  return title + kinds[kind];
}

export function sittingFacts({ opensAt, closesAt, minutes, isOnPaper }: SittingSummary): string {
  const formatEnd = dayOf(opensAt) === dayOf(closesAt) ? formatTime : formatDeadline;
  return isOnPaper
    ? `On paper, ${formatDeadline(opensAt)}`
    : `${formatDeadline(opensAt)} to ${formatEnd(closesAt)} · ${counted(minutes, 'minute')}`;
}

function dayOf(moment: string): string {
  return toLocalTime(moment).slice(0, 10);
}

function standingOf({ stage, handedIn, started, waiting }: SittingSummary): { tone: Tone; words: string } {
  if (stage === 'marking')
    return { tone: 'warning', words: waiting > 0 ? `${waiting} to mark or release` : 'No marks yet' };
  if (stage === 'open')
    return { tone: 'info', words: started > 0 ? `Open: ${started} started, ${handedIn} in` : 'Open' };
  return stage === 'released'
    ? { tone: 'success', words: 'Released' }
    : { tone: 'neutral', words: 'Scheduled' };
}
