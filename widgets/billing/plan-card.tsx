import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Badge } from '../ui/surfaces.tsx';

interface PlanCardProps {
  name: string;
  /** Like $19 a month. */
  price: string;
  badge?: string;
  points: string[];
  children?: ReactNode;
}

export function PlanCard({ name, price, badge, points, children }: PlanCardProps): ReactNode {
  const [amount, ...period] = price.split(' ');
  return (
    <Frame className="card">
      <div className="spread">
        <h3>{name}</h3>
        {badge && <Badge tone="success">{badge}</Badge>}
      </div>
      <p className="muted">
        <Amount>{amount}</Amount> {period.join(' ')}
      </p>
      <Points>
        {points.map((point) => (
          <li key={point}>
            <Check aria-hidden />
            {point}
          </li>
        ))}
      </Points>
      {children}
    </Frame>
  );
}

const Frame = styled.article`
  display: flex;
  flex-direction: column;
  gap: 12px;

  h3 {
    font-size: 18px;
    line-height: 26px;
  }
`;

const Amount = styled.strong`
  color: var(--text);
  font-size: 40px;
  line-height: 1.1;
`;

const Points = styled.ul`
  flex: 1;
  margin: 0 0 8px;
  padding: 0;
  list-style: none;

  li {
    display: flex;
    gap: 10px;
    padding-block: 4px;
  }

  svg {
    flex: none;
    margin-top: 3px;
    color: var(--mint-dark);
  }
`;
