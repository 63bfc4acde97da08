import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { mediaUrl } from '#shared/curriculum/media.ts';
import { imageTypes } from '#shared/kit/uploads.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { call } from '../../runtime/api.ts';
import { Uploader } from '../../runtime/uploader.tsx';
import type { Destination } from '../../runtime/uploads.ts';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';

export interface Picture {
  name: string;
  alt: string;
}

export function pictureMarkdown({ name, alt }: Picture): string {
  return `![${alt.replace(/[\\[\]*_`$<]/g, '\\$&')}](${name})`;
}

export function PictureDialog({
  picture,
  onSave,
  onClose,
}: {
  picture?: Picture;
  onSave: (picture: Picture) => void;
  onClose: () => void;
}): ReactNode {
  const [name, setName] = useState(picture?.name);
  const [alt, setAlt] = useState(picture?.alt ?? '');
  const [wasSent, setSent] = useState(false);
  const errors = {
    ...(wasSent && !name && { file: 'Choose a picture.' }),
    ...(wasSent && !alt.trim() && { alt: 'Describe the picture, for students who cannot see it.' }),
  };
  const destination: Destination = {
    name: 'picture',
    accepted: imageTypes,
    send: async (file, transfer) => setName((await call(editingApi.uploadFile, { file }, transfer)).name),
  };

  function submit(): void {
    setSent(true);
    if (!name || !alt.trim()) return;
    onClose();
    onSave({ name, alt: alt.trim() });
  }

  return (
    <FormDialog
      title={picture ? 'Change the picture' : 'Add a picture'}
      action={picture ? 'Save' : 'Add picture'}
      form={{ errors, failure: null, isSending: false, submit }}
      onClose={onClose}
    >
      {name && <Thumbnail src={mediaUrl(name)} alt="The chosen file" />}
      <Uploader
        label={name ? 'Choose another' : 'Choose a picture'}
        hint="JPEG, PNG or WebP, up to 25 MB. Its location and camera details are removed."
        destination={destination}
        room={1}
      />
      <TextField
        label="Description"
        hint="Say what it shows, for students who cannot see it."
        name="alt"
        maxLength={300}
        value={alt}
        error={errors.alt}
        onChange={setAlt}
      />
    </FormDialog>
  );
}

const Thumbnail = styled.img`
  max-width: 100%;
  max-height: 180px;
  object-fit: contain;
`;
