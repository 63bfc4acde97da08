import path from 'node:path';
import { Command } from 'commander';
import { Refusal } from '#shared/kit/errors.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { version } from '../../package.json';

// Each command loads its own code, so that a dry run does not pay for a server.
const site = (): Promise<typeof import('./on-site.ts')> => import('./on-site.ts');
const checks = (): Promise<typeof import('./checks.ts')> => import('./checks.ts');
const library = (): Promise<typeof import('./check-library.ts')> => import('./check-library.ts');

const program = new Command('fernpath').description('A learning platform for NCEA').version(version);

program
  .command('start')
  .description('serve the site')
  .action(async () => (await import('./start.ts')).start());

siteCommand('migrate', 'upgrade the database');
siteCommand('doctor', 'check each configured service');
siteCommand('create-staff <email>', 'make a staff member, and print the link that sets their password');
siteCommand('reset-sign-in <email>', "print a link that resets a member's password");
siteCommand('create-prices', "create each plan's price at Stripe; safe to repeat");

program
  .command('import <kind> <file>')
  .description('load or update standards, schools, or a content archive; safe to repeat')
  // A running site reads the file itself, from another working folder.
  .action(async (kind: string, file: string) =>
    console.log(await (await site()).runOnSite(['import', kind, path.resolve(file)])),
  );

program
  .command('backup <file>')
  .description('write one archive of the rows and files; the site can be running')
  .action(async (file: string) =>
    console.log(await (await site()).runOnSite(['backup', path.resolve(file)])),
  );

program
  .command('restore <file>')
  .description('restore such an archive into an empty embedded or PostgreSQL database')
  .action(async (file: string) => console.log(await (await site()).restore(file)));

const check = program.command('check').description('dry runs, which need no database');

check
  .command('class-list <file>')
  .description('print the students and problems in a class list')
  .action(async (file: string) => (await checks()).checkClassList(file));

check
  .command('oneroster <file>')
  .description('print the people, classes and problems in a OneRoster zip')
  .action(async (file: string) => (await checks()).checkOneRoster(file));

check
  .command('results <file>')
  .description('print the awards that a table of NCEA results earns')
  .action(async (file: string) => (await checks()).checkResults(file));

check
  .command('answers <file>')
  .description('mark a table of typed answers')
  .action(async (file: string) => (await checks()).checkAnswerTable(file));

check
  .command('questions <file>')
  .description('print the questions and problems in a GIFT, Moodle XML, QTI or spreadsheet file')
  .action(async (file: string) => (await checks()).checkQuestions(file));

check
  .command('content [folder]')
  .description('validate the bundled library, or try the questions of one folder in it')
  .action(async (folder?: string) => (await library()).checkContent(folder));

check
  .command('prompts <folder>')
  .description("print the questions of one of the library's folders, without their keys")
  .action(async (folder: string) => (await library()).printPrompts(folder));

check
  .command('solved <folder> <file>')
  .description('mark a file of answers to those prompts, and print where the keys disagree')
  .action(async (folder: string, file: string) => (await library()).checkSolved(folder, file));

function siteCommand(usage: string, description: string): void {
  const command = program.command(usage).description(description);
  command.action(async () => console.log(await (await site()).runOnSite([command.name(), ...command.args])));
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(
    error instanceof OperatorError || error instanceof Refusal ? `fernpath: ${error.message}` : error,
  );
  process.exit(1);
}
