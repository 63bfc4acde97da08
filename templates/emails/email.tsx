import type { CSSProperties, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { theme } from '#shared/kit/theme.ts';

/** Plain text throughout, so that nobody's name can become markup. */
export interface Email {
  subject: string;
  paragraphs: string[];
  action: { label: string; url: string };
  footnote: string;
  unsubscribeUrl?: string;
}

export function renderEmail(email: Email): { subject: string; text: string; html: string } {
  const { subject, paragraphs, action, footnote, unsubscribeUrl } = email;
  const unsubscribe = unsubscribeUrl ? [`Unsubscribe:\n${unsubscribeUrl}`] : [];
  return {
    subject,
    text: [...paragraphs, `${action.label}:\n${action.url}`, footnote, ...unsubscribe].join('\n\n'),
    html: `<!doctype html>${renderToStaticMarkup(<Letter {...email} />)}`,
  };
}

const { colours, radius } = theme;

// Mail programs drop stylesheets and the body's own style, so the layout is a table with every style inline.
const styles = {
  page: { padding: '24px 12px', background: colours.page },
  letter: {
    maxWidth: 560,
    font: '16px/1.5 Figtree, Arial, sans-serif',
    color: colours.text,
    textAlign: 'left',
  },
  masthead: {
    padding: '16px 28px',
    borderRadius: `${radius.card} ${radius.card} 0 0`,
    background: colours.eggplant,
    color: colours.card,
    fontSize: 21,
    fontWeight: 700,
  },
  card: {
    padding: '28px 28px 12px',
    border: `1px solid ${colours.divider}`,
    borderRadius: `0 0 ${radius.card} ${radius.card}`,
    background: colours.card,
  },
  heading: { margin: 0, fontSize: 22, lineHeight: 1.25 },
  button: {
    display: 'inline-block',
    padding: '12px 20px',
    borderRadius: radius.control,
    background: colours.mint,
    color: colours.text,
    fontWeight: 700,
    textDecoration: 'none',
  },
  small: { fontSize: 14, color: colours.muted },
  address: { color: colours.purple, wordBreak: 'break-all' },
} satisfies Record<string, CSSProperties>;

function Letter(email: Email): ReactNode {
  return (
    <html lang="en-NZ">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{email.subject}</title>
      </head>
      <body style={{ margin: 0, background: colours.page }}>
        <div style={styles.page}>
          <table role="presentation" align="center" width="100%" cellSpacing={0} style={styles.letter}>
            <tbody>
              <tr>
                <td style={styles.masthead}>Fernpath</td>
              </tr>
              <tr>
                <td style={styles.card}>
                  <Message {...email} />
                </td>
              </tr>
            </tbody>
          </table>
        </div>
      </body>
    </html>
  );
}

function Message({ subject, paragraphs, action, footnote, unsubscribeUrl }: Email): ReactNode {
  return (
    <>
      <h1 style={styles.heading}>{subject}</h1>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      <p>
        <a href={action.url} style={styles.button}>
          {action.label}
        </a>
      </p>
      <p style={styles.small}>
        Or copy this address into your browser: <span style={styles.address}>{action.url}</span>
      </p>
      <p style={styles.small}>
        {footnote}{' '}
        {unsubscribeUrl && (
          <a href={unsubscribeUrl} style={styles.address}>
            Unsubscribe
          </a>
        )}
      </p>
    </>
  );
}
