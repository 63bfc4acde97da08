import { Upload as UploadIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../ui/button.tsx';
import { DropZone } from '../ui/drop-zone.tsx';
import { Notice } from '../ui/surfaces.tsx';
import {
  type Destination,
  dropUpload,
  retryUpload,
  startUpload,
  type Upload,
  useShownUploads,
} from './uploads.ts';

interface UploaderProps {
  label: string;
  hint: string;
  destination: Destination;
  /** How many more files the destination takes. */
  room: number;
}

/** Sends files as they are chosen, and shows each until it has arrived. Its owner shows those that have. */
export function Uploader({ label, hint, destination, room }: UploaderProps): ReactNode {
  const unsent = useShownUploads(destination);

  function pick(input: HTMLInputElement): void {
    for (const upload of unsent) if (upload.failure?.canRetry === false) dropUpload(upload);
    for (const file of input.files ?? []) startUpload(file, destination);
    input.value = '';
  }

  return (
    <>
      {unsent.map((upload) => (
        <UnsentFile key={upload.id} upload={upload} />
      ))}
      {room > 0 && (
        <LowZone>
          <UploadIcon aria-hidden />
          <strong>{label}</strong>
          <span className="muted small">{hint}</span>
          <input
            type="file"
            accept={destination.accepted.join()}
            multiple={room > 1}
            onChange={(event) => pick(event.target)}
          />
        </LowZone>
      )}
    </>
  );
}

function UnsentFile({ upload }: { upload: Upload }): ReactNode {
  const { file, failure, progress } = upload;
  return (
    <Notice tone={failure ? 'error' : 'info'}>
      <div className="spread">
        <Details>
          <strong>{file.name}</strong>
          {failure ? (
            <p>{failure.message}</p>
          ) : (
            <progress value={progress} aria-label={`Sending ${file.name}`} />
          )}
        </Details>
        <div className="cluster">
          {failure?.canRetry && (
            <Button variant="white" size="sm" onClick={() => retryUpload(upload)}>
              Try again
            </Button>
          )}
          <Button variant="white" size="sm" onClick={() => dropUpload(upload)}>
            {failure ? 'Leave it out' : 'Cancel'}
          </Button>
        </div>
      </div>
    </Notice>
  );
}

const LowZone = styled(DropZone)`
  padding-block: 16px;
`;

const Details = styled.div`
  display: grid;
  flex: 1 1 240px;
  gap: 4px;
  overflow-wrap: anywhere;
`;
