import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { filesApi, mostFilesPerAnswer } from '#shared/assessments/files-api.ts';
import type { AnswerFile } from '#shared/assessments/schemas.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { documentTypes, formatBytes } from '#shared/kit/uploads.ts';
import { call } from '../runtime/api.ts';
import { useAction } from '../runtime/queries.ts';
import { Uploader } from '../runtime/uploader.tsx';
import type { Destination } from '../runtime/uploads.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { PictureDialog } from './picture-dialog.tsx';

export interface AttachedFilesProps {
  responseId: number;
  position: number;
  files: AnswerFile[];
  /** Given all of this question's files. An upload may finish after another question is on screen. */
  onChange: (files: AnswerFile[]) => void;
}

export function AttachedFiles({ responseId, position, files, onChange }: AttachedFilesProps): ReactNode {
  const destination: Destination = {
    name: `answer-${responseId}-${position}`,
    accepted: documentTypes,
    async send(file, transfer) {
      onChange((await call(filesApi.add, { id: responseId, position, file }, transfer)).files);
    },
  };

  async function remove(fileId: number): Promise<void> {
    onChange((await call(filesApi.remove, { id: responseId, fileId })).files);
  }

  return (
    <div className="stack">
      <ul className="rows" aria-label="Your files">
        {files.map((file) => (
          <AttachedFile key={file.id} file={file} onRemove={() => remove(file.id)} />
        ))}
      </ul>
      <Uploader
        label="Add a photo or PDF"
        hint={`PDF, JPEG, PNG or WebP, up to ${inMegabytes(limits.uploadBytes)} each`}
        destination={destination}
        room={mostFilesPerAnswer - files.length}
      />
      <p className="muted small" aria-live="polite">
        {files.length} of {mostFilesPerAnswer} files saved. Only you and this class’s teachers can see them.
      </p>
    </div>
  );
}

function AttachedFile({ file, onRemove }: { file: AnswerFile; onRemove: () => Promise<void> }): ReactNode {
  const dialog = useOpened<'picture' | 'removal'>();
  const removal = useAction(onRemove, dialog.close);
  return (
    <li>
      <Summary>
        {file.isImage ? <img src={file.url} alt="" /> : <FileText aria-hidden />}
        <div>
          {file.isImage ? (
            <button type="button" className="row-title" onClick={() => dialog.open('picture')}>
              {file.name}
            </button>
          ) : (
            <a className="row-title" href={file.url} download>
              {file.name}
            </a>
          )}
          <p className="muted small">{formatBytes(file.bytes)}</p>
        </div>
      </Summary>
      <Button
        variant="white"
        size="sm"
        aria-label={`Remove ${file.name}`}
        onClick={() => dialog.open('removal')}
      >
        Remove
      </Button>
      {dialog.value === 'picture' && (
        <PictureDialog title={file.name} url={file.url} onClose={dialog.close} />
      )}
      {dialog.value === 'removal' && (
        <Dialog title={`Remove ${file.name}?`} onClose={dialog.close}>
          <p>It will no longer be part of your answer.</p>
          <DialogActions>
            <Button variant="white" onClick={dialog.close}>
              Keep it
            </Button>
            <Button colour="error" isBusy={removal.isPending} onClick={() => removal.mutate()}>
              Remove file
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </li>
  );
}

const Summary = styled.div`
  display: flex;
  flex: 1;
  gap: 12px;
  align-items: center;
  overflow-wrap: anywhere;

  & > img,
  & > .lucide {
    flex: none;
    width: 56px;
    height: 56px;
    border: 1px solid var(--divider);
    border-radius: var(--radius-control);
    object-fit: cover;
  }

  & > .lucide {
    padding: 15px;
    background: var(--purple-tint);
    color: var(--purple);
  }
`;
