import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Dialog } from '../ui/dialog.tsx';

export function PictureDialog({
  title,
  url,
  onClose,
}: {
  title: string;
  url: string;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title={title} shape="wide" onClose={onClose}>
      <Picture src={url} alt={title} />
    </Dialog>
  );
}

const Picture = styled.img`
  width: 100%;
  max-height: 72dvh;
  object-fit: contain;
`;
