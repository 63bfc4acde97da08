import { createPrices } from '#server/domains/billing/index.ts';
import { createStaff, resetSignIn } from '#server/domains/members/index.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { isDemo } from '#server/platform/settings.ts';
import { doctor } from './doctor.ts';
import { importFile } from './imports.ts';

const demoWarning = 'This is a demo site. For a real one, load its settings first.\n';

/** Runs a command against a site whose data is open, and returns what to print. */
export async function runSiteCommand([name, ...words]: string[]): Promise<string> {
  const [email = ''] = words;
  switch (name) {
    case 'migrate':
      return 'The database is up to date.';
    case 'doctor':
      return doctor();
    case 'create-staff':
      return `${isDemo() ? demoWarning : ''}${email} is now staff. They set their password at:\n${await createStaff(email)}`;
    case 'reset-sign-in':
      return resetSignIn(email);
    case 'create-prices':
      return (await createPrices()).join('\n');
    case 'backup':
      return (await import('#server/backups/back-up.ts')).backUp(words[0] ?? '');
    case 'import':
      return importFile(words);
    default:
      throw new OperatorError(`The running site has no command "${name}".`);
  }
}
