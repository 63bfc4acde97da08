import { styled } from 'styled-components';

/** The file input covers the whole zone unseen, so the browser itself handles a drop. */
export const DropZone = styled.label`
  position: relative;
  display: grid;
  gap: 4px;
  justify-items: center;
  padding: 36px 16px;
  border: 2px dashed var(--control);
  border-radius: var(--radius-card);
  text-align: center;

  &:hover,
  &:has(:focus-visible) {
    border-color: var(--purple);
    background: var(--purple-tint);
  }

  svg {
    color: var(--purple);
    font-size: 28px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    cursor: pointer;
    opacity: 0;
  }
`;
