import type { ReactNode } from 'react';
import { Notice } from '../ui/surfaces.tsx';

export function Support(): ReactNode {
  return (
    <Notice tone="success">
      <div className="stack tight small">
        <strong>That sounds hard, and it matters more than this question.</strong>
        <p>Nobody is told what you typed here, so please talk to a person. These are free:</p>
        <ul>
          <li>
            Call or text <a href="tel:1737">1737</a>, at any time
          </li>
          <li>
            Youthline: <a href="tel:0800376633">0800 376 633</a>, or text 234
          </li>
          <li>Your school counsellor, or an adult you trust</li>
        </ul>
        <p>
          If you are in danger now, call <a href="tel:111">111</a>.
        </p>
      </div>
    </Notice>
  );
}
