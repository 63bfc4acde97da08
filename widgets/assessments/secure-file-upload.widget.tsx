import { type ReactNode, useState } from 'react';
import { secureFileUploadWidget } from '#shared/assessments/files-api.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { AttachedFiles } from './attached-files.tsx';

export const widget = defineWidget(secureFileUploadWidget, SecureFileUpload);

function SecureFileUpload({
  responseId,
  position,
  files: firstFiles,
}: PropsOf<typeof secureFileUploadWidget>): ReactNode {
  const [files, setFiles] = useState(firstFiles);
  return <AttachedFiles responseId={responseId} position={position} files={files} onChange={setFiles} />;
}
