import { db } from './db/index.ts';
import { log } from './log.ts';
import { OperatorError } from './operator-error.ts';
import { randomToken, setSecret, sign } from './secrets.ts';
import { settings } from './settings.ts';

/** A database remembers its mode, so that demo passwords can never open a real site, nor real students land in a demo. */
export async function loadSiteRecord(): Promise<void> {
  const { mode, SECRET_KEY } = settings();
  await db()
    .insertInto('site')
    .values({ mode, secret: randomToken() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const site = await db().selectFrom('site').select(['mode', 'secret']).executeTakeFirstOrThrow();
  if (site.mode !== mode) {
    throw new OperatorError(
      `This database belongs to a ${site.mode} site and cannot open in ${mode} mode. Set FERNPATH_MODE=${site.mode}, or choose another DATA_DIR or DATABASE_URL.`,
    );
  }
  setSecret(SECRET_KEY ?? site.secret);
}

export const changedKeyWarning =
  'SECRET_KEY is not the one that this site last ran with, so its two-step sign-in, slips, links and sessions will not work';

export async function hasKeyChanged(): Promise<boolean> {
  const { keyCheck } = await db().selectFrom('site').select('keyCheck').executeTakeFirstOrThrow();
  return keyCheck !== null && keyCheck !== sign('key-check', '');
}

/** A key can be changed on purpose, so a new one is warned of once and not refused. */
export async function rememberKey(): Promise<void> {
  if (await hasKeyChanged()) log.warn(changedKeyWarning);
  await db()
    .updateTable('site')
    .set({ keyCheck: sign('key-check', '') })
    .execute();
}
