import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { uploadUrl } from '#shared/assessments/files-api.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { AttachedFiles, type AttachedFilesProps } from './attached-files.tsx';

export function AnswerFiles(props: AttachedFilesProps): ReactNode {
  const phone = useOpened();
  const link = location.origin + uploadUrl(props.responseId, props.position);
  return (
    <div className="stack">
      <AttachedFiles {...props} />
      <div>
        <Button variant="white" size="sm" onClick={() => phone.open(true)}>
          <Smartphone aria-hidden />
          Use my phone
        </Button>
      </div>
      {phone.value && (
        <Dialog title="Add photos from your phone" onClose={phone.close}>
          <p>
            Check that your teacher allows phones. Then point its camera at this code, sign in as yourself,
            and take your photos. They show up here in a few seconds.
          </p>
          <Centred>
            <QrCode text={link} label="A code that opens the upload page for this question" />
          </Centred>
          <CopyField label="Link to the upload page" link={link} />
          <DialogActions>
            <Button onClick={phone.close}>Done</Button>
          </DialogActions>
        </Dialog>
      )}
    </div>
  );
}

const Centred = styled.div`
  align-self: center;
`;
