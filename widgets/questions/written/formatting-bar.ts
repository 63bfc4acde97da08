import { styled } from 'styled-components';
import { below } from '#shared/kit/theme.ts';
import { Toolbar } from '../maths/toolbar.tsx';

export const FormattingBar = styled(Toolbar)`
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  padding: 6px;
  border-bottom: 1px solid var(--divider);

  button {
    display: flex;
    gap: 6px;
    align-items: center;
    height: 36px;
    padding: 0 9px;
    border: 0;
    border-radius: 8px;
    background: none;
    font-weight: 600;
    cursor: pointer;

    ${below('sm')} {
      padding: 0 7px;
    }

    &:hover {
      background: var(--track);
    }

    &[aria-pressed='true'] {
      background: var(--purple-tint);
      box-shadow: inset 0 0 0 1px;
      color: var(--purple);
    }

    &[aria-disabled='true'] {
      background: none;
      color: var(--control);
      cursor: default;
    }

    &[aria-keyshortcuts] {
      margin-right: auto;
    }
  }
`;
