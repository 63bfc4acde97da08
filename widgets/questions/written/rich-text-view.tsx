import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { expressionTex } from '#shared/questions/maths/expression-tex.ts';
import { type RichText, runsOf, type Span } from '#shared/questions/rich-text.ts';
import { Typeset } from '../maths/typeset.tsx';

/** Shows a written answer without loading the editor. */
export function RichTextView({ value }: { value: RichText }): ReactNode {
  return (
    <Writing>
      {runsOf(value).map(({ kind, lines }, index) => {
        const [Run, Line] = tags[kind];
        return (
          <Run key={index}>
            {lines.map((spans, line) => (
              <Line key={line}>{spans.length > 0 ? spans.map(drawSpan) : <br />}</Line>
            ))}
          </Run>
        );
      })}
    </Writing>
  );
}

export function InlineMaths({ text }: { text: string }): ReactNode {
  return <Typeset tex={expressionTex(text)} plain={text} />;
}

const tags = { paragraph: [Fragment, 'p'], bullet: ['ul', 'li'], numbered: ['ol', 'li'] } as const;

function drawSpan(span: Span, index: number): ReactNode {
  if ('maths' in span) return <InlineMaths key={index} text={span.maths} />;
  const words = span.isItalic ? <em>{span.text}</em> : span.text;
  return <Fragment key={index}>{span.isBold ? <strong>{words}</strong> : words}</Fragment>;
}

export const Writing = styled.div`
  min-width: 0;
  overflow-x: clip;
  line-height: 1.6;
  white-space: pre-wrap;
  overflow-wrap: anywhere;

  :is(p, ul, ol) + :is(p, ul, ol) {
    margin-top: 8px;
  }

  :is(ul, ol) {
    padding-left: 28px;
  }
`;
