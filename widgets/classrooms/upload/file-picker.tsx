import { FileSpreadsheet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { failureMessage, fieldErrors } from '../../runtime/api.ts';
import { download } from '../../runtime/download.ts';
import { useAction } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { DropZone } from '../../ui/drop-zone.tsx';
import { Notice } from '../../ui/surfaces.tsx';

export function FilePicker({
  takesOneRoster = false,
  failure,
  onPick,
}: {
  takesOneRoster?: boolean;
  failure: ReactNode;
  onPick: (file: File) => void;
}): ReactNode {
  const [problem, setProblem] = useState<string>();
  const template = useAction(() => download(classroomsApi.classListTemplate, {}));

  async function pick(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = '';
    if (!file) return;
    if (file.size > limits.listBytes)
      return setProblem(`The file can be at most ${inMegabytes(limits.listBytes)}.`);
    try {
      // A copy, so that what is saved is what was previewed, even if the file is edited in between.
      onPick(new File([await file.arrayBuffer()], file.name));
    } catch {
      setProblem('That file could not be opened. Close it in other programs and try again.');
    }
  }

  return (
    <>
      {problem ? <Notice tone="error">{problem}</Notice> : failure}
      <DropZone>
        <FileSpreadsheet aria-hidden />
        <strong>Choose a file, or drop it here</strong>
        <span className="muted small">{`CSV, TSV or Excel (.xlsx), ${takesOneRoster ? 'or a OneRoster 1.1 zip with everyone and their classes, ' : ''}up to ${inMegabytes(limits.listBytes)}`}</span>
        <input
          type="file"
          accept={`.csv,.tsv,.txt,.xlsx${takesOneRoster ? ',.zip' : ''}`}
          onChange={(event) => void pick(event.target)}
        />
      </DropZone>
      <p className="muted">
        An export from your student management system works as it is. Only names are needed: student IDs and
        emails are used if they are there, and other columns are never kept. You see a preview first.
      </p>
      <div>
        <Button variant="link" size="sm" onClick={() => template.mutate()}>
          Download a blank list
        </Button>
      </div>
    </>
  );
}

export function UploadFailure({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <Notice tone="error">{Object.values(fieldErrors(error)).join(' ') || failureMessage(error)}</Notice>
    )
  );
}
