import { Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from './button.tsx';

export function CopyField({ label, link }: { label: string; link: string }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [words, setWords] = useState('Copy link');

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setWords('Copied');
    } catch {
      setWords('Now press Ctrl+C');
    }
  }

  return (
    <Line>
      <input ref={box} className="control" aria-label={label} value={link} readOnly />
      <Button variant="white" aria-live="polite" onClick={() => void copy()}>
        <Copy aria-hidden />
        {words}
      </Button>
    </Line>
  );
}

const Line = styled.div`
  display: flex;
  gap: 8px;
`;
