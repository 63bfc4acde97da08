import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Table } from './table.tsx';

interface BarChartProps {
  label: string;
  /** Heads the column of bar labels in the table of numbers. */
  barHeading: string;
  /** From the bottom of a bar to its top. */
  series: { name: string; colour: string }[];
  bars: { label: string; values: number[] }[];
}

/** Stacked bars. The picture is for the eye, and its table for anyone who wants the numbers. */
export function BarChart({ label, barHeading, series, bars }: BarChartProps): ReactNode {
  const totals = bars.map(({ values }) => values.reduce((sum, value) => sum + value, 0));
  const tallest = Math.max(1, ...totals);
  return (
    <>
      <div className="stack" aria-hidden>
        {series.length > 1 && (
          <div className="cluster small">
            {series.map(({ name, colour }) => (
              <span key={name}>
                <Swatch style={{ background: colour }} /> {name}
              </span>
            ))}
          </div>
        )}
        <Plot>
          {bars.map((bar, index) => (
            <div key={bar.label}>
              <small>{bar.label}</small>
              {bar.values.map(
                (value, part) =>
                  value > 0 && (
                    <i
                      key={part}
                      title={`${series[part]?.name}: ${value}`}
                      style={{ height: (220 * value) / tallest, background: series[part]?.colour }}
                    />
                  ),
              )}
              <strong>{Math.round(totals[index] ?? 0).toLocaleString('en-NZ')}</strong>
            </div>
          ))}
        </Plot>
      </div>
      <details className="disclosure">
        <summary>Show the numbers</summary>
        <Table label={label}>
          <thead>
            <tr>
              {[barHeading, ...series.map(({ name }) => name)].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {bars.map((bar) => (
              <tr key={bar.label}>
                <th scope="row">{bar.label}</th>
                {bar.values.map((value, part) => (
                  <td key={part}>{value}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
    </>
  );
}

const Swatch = styled.span`
  display: inline-block;
  width: 12px;
  height: 12px;
  border-radius: 3px;
  vertical-align: -1px;
`;

const Plot = styled.div`
  display: flex;
  gap: clamp(4px, 1.5vw, 16px);
  font-size: 13px;
  text-align: center;

  & > div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    gap: 1px;
    min-width: 0;
    max-width: 120px;
  }

  small {
    height: 2.6em;
    padding-top: 4px;
    border-top: 1px solid var(--control);
    color: var(--muted);
    font-size: var(--paragraph-xs);
    line-height: 1.1;
    overflow-wrap: normal;
  }

  i:last-of-type {
    border-radius: 4px 4px 0 0;
  }
`;
