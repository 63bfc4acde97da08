import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SecurityResults } from '#shared/assessments/security-api.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { formatTime } from '#shared/kit/dates.ts';
import { Card } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { PictureDialog } from '../picture-dialog.tsx';

export function SnapshotGallery({
  results: { security, snapshots, events },
}: {
  results: SecurityResults;
}): ReactNode {
  const opened = useOpened<{ title: string; url: string }>();
  if (security.snapshots === 'none') return null;
  const wereAllowed = snapshots.length > 0 || events.some(({ kind }) => kind === 'snapshots-allowed');
  return (
    <Card title={security.snapshots === 'screen' ? 'Screen snapshots' : 'Camera snapshots'}>
      <p className="muted">
        {wereAllowed
          ? `${snapshots.length === 0 ? 'There are none to show. ' : ''}Each is deleted ${securityLimits.snapshotDays} days after it was taken.`
          : 'The student did not turn snapshots on. That is their choice, and it says nothing about their work.'}
      </p>
      {snapshots.length > 0 && (
        <Grid>
          {snapshots.map(({ id, url, takenAt }) => (
            <button
              key={id}
              type="button"
              onClick={() => opened.open({ title: `Snapshot at ${formatTime(takenAt)}`, url })}
            >
              <img src={url} alt="Snapshot at" loading="lazy" /> {formatTime(takenAt)}
            </button>
          ))}
        </Grid>
      )}
      {opened.value && <PictureDialog {...opened.value} onClose={opened.close} />}
    </Card>
  );
}

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: 12px;

  button {
    display: grid;
    gap: 4px;
    padding: 0;
    border: 0;
    background: none;
    font-size: var(--paragraph-sm);
    cursor: zoom-in;
  }

  img {
    width: 100%;
    aspect-ratio: 16 / 10;
    border: 1px solid var(--divider);
    border-radius: var(--radius-control);
    object-fit: cover;
  }
`;
